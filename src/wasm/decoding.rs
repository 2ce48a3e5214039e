//! The browser's own text decoders, which cost the page nothing to download.

use std::io::Read;

use encoding_rs::Encoding;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{TextDecodeOptions, TextDecoder};

use crate::lines::{Decoder, Lines, ReadError};

pub(super) fn lines<'a>(bytes: impl Read + 'a, limit: u64) -> Lines<'a> {
    Lines::new(Box::new(bytes), limit, browser_decoder)
}

/// Neither call can throw: the encodings are standard ones, and bad bytes become U+FFFD.
fn browser_decoder(encoding: &'static Encoding) -> Decoder {
    let streaming = TextDecodeOptions::new();
    // Even a whole line is streamed, as Node 20 otherwise reads Windows-1252 as Latin-1.
    streaming.set_stream(true);
    let decoder = TextDecoder::new_with_label(encoding.name()).unwrap_throw();
    Box::new(move |bytes, is_last| {
        let text = decoder.decode_with_u8_array_and_options(bytes, &streaming).unwrap_throw();
        if is_last { text + &decoder.decode().unwrap_throw() } else { text }
    })
}

/// `bytes` with LF line ends, and whether any line of it was Windows-1252.
pub(super) fn text(bytes: &[u8], limit: u64) -> Result<(String, bool), ReadError> {
    let mut lines = lines(bytes, limit);
    let (mut text, mut has_legacy) = (String::new(), false);
    while let Some(line) = lines.next()? {
        text.push_str(line.text);
        text.push('\n');
        has_legacy |= line.is_legacy;
    }
    Ok((text, has_legacy))
}
