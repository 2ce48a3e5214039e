//! A record packed small enough to travel in a URL: zlib, then URL-safe Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::OpenError;

/// Browsers take far more, but mail and chat programs start to cut links at about this length.
const LONGEST_LINK: usize = 8_000;
const LARGEST_RECORD: usize = 1 << 20;

/// The record does not fit in a link.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("This is too large for a link, which holds {LONGEST_LINK} characters at most. Send it as a file.")]
pub struct LinkTooLong(());

/// Packs a record for a URL's fragment.
pub fn record_to_link(record: &str) -> Result<String, LinkTooLong> {
    let pack = || URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(record.as_bytes(), 9));
    (record.len() <= LARGEST_RECORD)
        .then(pack)
        .filter(|link| link.len() <= LONGEST_LINK)
        .ok_or(LinkTooLong(()))
}

/// Unpacks a link into a record, which is still to be [opened](super::open).
pub fn link_to_record(link: &str) -> Result<String, OpenError> {
    // A sentence's full stop or bracket often sticks to the link that it follows.
    let link = link.trim_end_matches(['.', ',', ')', '>', '!', '?']);
    let packed = URL_SAFE_NO_PAD.decode(link).map_err(|_| OpenError::DamagedLink)?;
    match decompress_to_vec_zlib_with_limit(&packed, LARGEST_RECORD) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| OpenError::DamagedLink),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(OpenError::OversizedLink),
        Err(_) => Err(OpenError::DamagedLink),
    }
}
