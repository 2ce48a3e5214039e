//! Finding each student's row in an export.

use std::collections::BTreeMap;

use super::table::Table;
use crate::grade::class::levels::counts;
use crate::grade::class::roster::Student;
use crate::grade::class::sites::Site;
use crate::grade::source::file_names::words_in;

/// One way to tell the rows apart.
pub(super) struct Key {
    /// The headings of its columns.
    pub name: String,
    /// For each student, the row that is theirs and could be no other's.
    pub rows: Vec<Option<usize>>,
    /// How many students it has, counting those who share a name.
    known: usize,
}

/// The site's id where the export has it. Or else the column, or the two of first and last names, that matches most.
pub(super) fn best_key(table: &Table, marks_column: usize, students: &[Student]) -> Key {
    let by = |columns: &[usize],
              of_cells: &dyn Fn(&str) -> String,
              of_student: &dyn Fn(&Student) -> String| {
        let cells =
            |row, glue| columns.iter().map(|&column| table.text(row, column)).collect::<Vec<_>>().join(glue);
        let mut rows: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        (1..table.rows.len()).for_each(|row| rows.entry(of_cells(&cells(row, " "))).or_default().push(row));
        let claims = counts(students.iter().map(of_student));
        let row_of = |key: String| match rows.get(&key)?[..] {
            [row] if !key.is_empty() && claims[&key] == 1 => Some(row),
            _ => None,
        };
        let is_shared_name = |key: &String| key.contains(char::is_alphabetic) && rows.contains_key(key);
        let keys = || students.iter().map(of_student);
        let known = keys().filter(|key| is_shared_name(key) || row_of(key.clone()).is_some()).count();
        Key { name: cells(0, " and "), rows: keys().map(row_of).collect(), known }
    };
    let id_at = |site| move |it: &Student| if it.site == Some(site) { it.id.clone() } else { String::new() };
    let is_from = |site| students.iter().any(|student| student.site == Some(site) && !student.id.is_empty());
    let columns = || (0..table.rows[0].len()).filter(|&column| column != marks_column);

    if let Some(column) = columns().find(|&column| is_from(Site::Canvas) && table.text(0, column) == "ID") {
        return by(&[column], &str::to_owned, &id_at(Site::Canvas));
    }
    if is_from(Site::Moodle) && is_moodles_worksheet(table) {
        return by(&[0], &number_in, &id_at(Site::Moodle));
    }
    let singles = columns().map(|column| vec![column]);
    let pairs = columns().zip(columns().skip(1)).map(|(first, second)| vec![first, second]);
    let of_student = |student: &Student| name_in(&student.own_name, student.site == Some(Site::Blackboard));
    let is_exact = is_from(Site::Blackboard);
    let keys =
        singles.chain(pairs).map(|columns| by(&columns, &|cells| name_in(cells, is_exact), &of_student));
    // A user name may be another student's last name.
    let rank = |key: &Key| (key.rows.iter().flatten().count(), key.name.to_lowercase().starts_with("user"));
    // A column that fits only a few fits them by chance, as one of marks does where files are named by numbers.
    let could_match = students.len().min(table.rows.len() - 1);
    keys.filter(|key| 2 * key.known >= could_match)
        .min_by_key(|key| std::cmp::Reverse(rank(key)))
        .unwrap_or(Key { name: String::new(), rows: vec![None; students.len()], known: 0 })
}

/// Each of its rows begins like `Participant 101`, in any language.
pub(super) fn is_moodles_worksheet(table: &Table) -> bool {
    let first_cells = || (1..table.rows.len()).map(|row| table.text(row, 0));
    let words = counts(first_cells().map(|cell| cell.trim_end_matches(|c: char| c.is_ascii_digit())));
    let is_a_word = |word: &&str| {
        word.chars().filter(|c| !c.is_ascii_lowercase()).any(char::is_alphabetic) && word.chars().count() > 2
    };
    words.len() == 1 && words.keys().all(is_a_word) && first_cells().all(|cell| !number_in(cell).is_empty())
}

fn number_in(text: &str) -> String {
    text.chars().filter(char::is_ascii_digit).collect()
}

/// A user name as it is, or a person's name with its words in any order. D2L puts a `#` before a user name.
fn name_in(text: &str, is_user_name: bool) -> String {
    let text = text.trim_start_matches('#').split('@').next().unwrap_or_default();
    if is_user_name {
        return text.to_lowercase();
    }
    let mut words = words_in(text);
    words.sort();
    words.join(" ")
}
