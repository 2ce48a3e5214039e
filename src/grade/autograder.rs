//! The zip that Gradescope builds an autograder from.
//!
//! Gradescope unpacks it in `/autograder/source`, runs `setup.sh` once, and copies `run_autograder` to `/autograder`.
//! That is run for each student, whose files are in `submission`, and must leave `results/results.json`.

use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::report::ungraded_for_gradescope;

const SETUP: &str = r#"#!/usr/bin/env bash
set -euo pipefail
# Gradescope's image may be Ubuntu, Fedora or Rocky.
if ! echo 'int main(void) { return 0; }' | gcc -fsanitize=address,undefined -x c - -o /dev/null 2>/dev/null; then
  if command -v apt-get >/dev/null; then
    apt-get update
    apt-get install -y gcc libc6-dev
  else
    dnf install -y gcc glibc-devel libasan libubsan
  fi
fi
"#;

/// A zip that holds `grader`, which is this program, and runs it with `options`.
pub fn autograder_zip(grader: &[u8], options: &[String]) -> io::Result<Vec<u8>> {
    let options = shlex::try_join(options.iter().map(String::as_str)).map_err(io::Error::other)?;
    let if_stopped = ungraded_for_gradescope("The grader was stopped before it had a mark.");
    let run = format!(
        r#"#!/usr/bin/env bash
cd "$(dirname "$0")"
# Only this script writes the results. The grader becomes the user `nobody`, and prints them.
mkdir -p results
chmod go-w . results
rm -rf results/results.json results/new
cat >results/results.json <<'END'
{if_stopped}
END
chmod a+rx source/grader
TMPDIR=/tmp source/grader grade --as-autograder {options} submission </dev/null >results/new
# Status 1 says that the student's program has a fault, and 2 that there is a reason in place of a mark.
if [ $? -le 2 ] && [ -s results/new ]; then mv results/new results/results.json; fi
rm -f results/new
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
