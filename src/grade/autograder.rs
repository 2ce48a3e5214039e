//! The zip that Gradescope builds an autograder from.
//!
//! Gradescope unpacks it in `/autograder/source`, runs `setup.sh` once, and copies `run_autograder` to `/autograder`.
//! That is run for each student, whose files are in `submission`, and must leave `results/results.json`.

use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const SETUP: &str = r#"#!/usr/bin/env bash
set -euo pipefail
if ! echo '#include <stdio.h>' | gcc -E - >/dev/null 2>&1; then
  apt-get update
  apt-get install -y gcc libc6-dev
fi
"#;

/// A zip that holds `grader`, which is this program, and runs it with `options`.
pub fn autograder_zip(grader: &[u8], options: &[String]) -> io::Result<Vec<u8>> {
    let options = shlex::try_join(options.iter().map(String::as_str)).map_err(io::Error::other)?;
    let run = format!(
        r#"#!/usr/bin/env bash
cd "$(dirname "$0")"
chmod +x source/grader
source/grader grade --gradescope results/results.json --score-by-mark {options} submission
# Status 1 only says that the student's program has a fault.
[ $? -le 1 ]
"#
    );
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in
        [("setup.sh", SETUP.as_bytes()), ("run_autograder", run.as_bytes()), ("grader", grader)]
    {
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(0o755))?;
        zip.write_all(content)?;
    }
    Ok(zip.finish()?.into_inner())
}
