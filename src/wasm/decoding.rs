//! The browser's own text decoders, which cost the page nothing to download.

use std::io::Read;

use encoding_rs::{Encoding, UTF_8};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::{TextDecodeOptions, TextDecoder};

use crate::lines::{Decoder, Lines, split_line};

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

/// How the first line ends: LF, CRLF or CR. It is LF if no line ends at all.
pub(super) fn first_line_end(bytes: &[u8]) -> String {
    let encoding = Encoding::for_bom(bytes).map_or(UTF_8, |(encoding, _)| encoding);
    match split_line(&browser_decoder(encoding)(bytes, true)) {
        (_, "", _) => "\n".to_owned(),
        (_, ending, _) => ending.to_owned(),
    }
}
