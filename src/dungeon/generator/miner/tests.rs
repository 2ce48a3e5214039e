use super::course::{Course, PLACES_APART};
use super::series::Series;
use super::shape::shape_of;
use crate::dungeon::catalog::book;
use crate::dungeon::generator::numbering::renumbered;
use crate::dungeon::generator::search::brief::Brief;
use crate::dungeon::generator::search::draft::Draft;
use crate::dungeon::generator::search::find::is_confirmed;
use crate::dungeon::generator::search::quick_solver::Table;
use crate::dungeon::generator::search::wish::Wish;
use crate::dungeon::map::Map;
use crate::dungeon::terms::Difficulty;
use crate::random::Random;

#[test]
fn the_quick_figures_are_those_of_the_analysis() {
    let (mut random, mut table) = (Random::new(1), Table::new());
    let (mut compared, mut ideas_met, mut deepest) = (0, 0, 0);
    for climb in 0..60 {
        let wish = Wish { lairs: 3..=7, ..Wish::of_level(Difficulty::Hard) };
        let brief =
            Brief { wish, swords: 1 + climb % 2, first_clue: 2 + climb as u32 % 3, unlike: Vec::new() };
        let (mut draft, walls) = Draft::new(10 + climb % 7, brief.swords, &mut random);
        let mut flaws = u32::MAX;
        for _ in 0..1_500 {
            let mut varied = draft;
            varied.vary(&walls, &mut random);
            varied.keep_dragon_at(brief.first_clue, &mut random);
            let Some(rating) = brief.rate(&varied, flaws, &mut table) else { continue };
            (draft, flaws) = (varied, rating.flaws);
            if let Some(figures) = rating.figures {
                let map = draft.to_map(&mut random);
                assert!(is_confirmed(&map, &figures), "{map}");
                compared += 1;
                ideas_met |= figures.runs.ideas;
                deepest = deepest.max(figures.runs.depth());
            }
        }
    }
    assert!(
        compared > 5_000 && ideas_met.count_ones() == 5 && deepest >= 2,
        "{compared} {ideas_met} {deepest}"
    );
}

#[test]
fn a_shape_ignores_the_numbers_and_nothing_else() {
    let shape = |text: &str| shape_of(&text.parse::<Map>().unwrap());
    let text = "1 (2,3)\n2 (1,4) sword\n3 (1,5)\n4 (2)\n5 (3,4)\n1,5";
    assert_eq!(shape(text), shape_of(&renumbered(&text.parse().unwrap(), 1)));
    for (old, new) in [("(3,4)", "(3)"), ("4 (2)", "4 (2) sword"), ("\n1,5", "\n2,5")] {
        assert_ne!(shape(text), shape(&text.replace(old, new)), "{new}");
    }
}

#[test]
fn the_books_days_and_spares_keep_their_courses_apart() {
    let course = |map: Option<Map>| Course::of(&map.unwrap()).unwrap();
    let days: Vec<Course> = (1..=364).map(|number| course(book::day(number))).collect();
    let spares: Vec<Course> = (1..=book::SPARES).map(|number| course(book::spare(number))).collect();
    for series in spares.chunks(30).chain([&days[..]]) {
        for (index, course) in series.iter().enumerate() {
            let mut later = series[index + 1..].iter().take(PLACES_APART - 1);
            assert!(later.all(|other| other != course), "No. {} of {}", index + 1, series.len());
        }
    }
}

#[test]
fn a_series_refuses_another_map_that_unfolds_as_a_recent_one_did() {
    let days: Vec<Map> = (1..=364).filter_map(book::day).collect();
    let courses: Vec<_> = days.iter().map(Course::of).collect();
    let twin_of =
        |first: usize| Some((first, (first + 1..days.len()).find(|&at| courses[at] == courses[first])?));
    let (first, twin) = (0..days.len()).find_map(twin_of).unwrap();
    let is_taken_after = |places_between: usize| {
        let (wish, mut series) = (Wish::of_level(Difficulty::Normal), Series::default());
        series.begin_with(wish.clone(), days[first].clone());
        for _ in 0..places_between {
            series.begin_with(wish.clone(), "1 (2) sword\n2 (1)\n0 (0)\n1,2".parse().unwrap());
        }
        series.want(wish.clone()).unwrap();
        series.offer(&wish, days[twin].clone(), &mut Random::new(1));
        series.hand_on().is_some()
    };
    assert!(!is_taken_after(PLACES_APART - 2));
    assert!(is_taken_after(PLACES_APART - 1));
}
