use crate::dungeon::{Difficulty, Game, Hunt, Input, Map, Outcome, generate_hunt};
use crate::random::Random;
use crate::save::{Saved, open};
use crate::view::dungeon::Viewer;
use crate::view::ending::EndingView;

const EASY: &str = include_str!("../../../tests/fixtures/cases/hunt/easy.txt");
const NO_WAY_BACK: &str = include_str!("../../../tests/fixtures/cases/hunt/no-way-back.txt");
const EIGHTEEN_ROOMS: &str = include_str!("../../../tests/fixtures/cases/hunt/eighteen-rooms.txt");
const TWO_SWORDS: &str = include_str!("../../../tests/fixtures/cases/depth/between-two-swords.txt");

fn played(map: Map, moves: &str) -> Game {
    let mut game = Game::hunt(map).unwrap();
    moves.split(' ').filter_map(Input::typed).for_each(|input| game.play(input).unwrap());
    game
}

fn ending(game: Game) -> EndingView {
    Viewer::new(game).view().status.ending.unwrap()
}

#[test]
fn a_hint_with_nothing_to_say_is_not_counted_in_play_or_in_a_record() {
    let hints = |moves| {
        let game = played(NO_WAY_BACK.parse().unwrap(), moves);
        let Ok(Saved::Dungeon(opened)) = open(&game.record()) else { panic!("it did not open") };
        assert_eq!(opened.tally, game.tally);
        game.tally.hints
    };
    assert_eq!([hints("1 11 4 ? ? ?"), hints("? ? 1 11 4 ?")], [0, 2]);
}

#[test]
fn a_death_is_explained_by_the_guess_and_what_led_to_it() {
    let death = |map: &str, moves| ending(played(map.parse().unwrap(), moves)).hunt.unwrap().death.unwrap();
    assert_eq!(
        death(EASY, "4 8"),
        "Room 8 was one of four lairs, so going in unarmed was a guess. The sure win was lost at move 1. \
         Room 4 is on the short way to the sword in room 10, but says 1 for all four lairs, and then every door out leads to a lair."
    );
    assert_eq!(
        death(&TWO_SWORDS.replace("10,9", "10,6"), "4 3 5 6"),
        "Room 6 was the only lair left, so going in unarmed was death. The dragon strikes before a sword can be picked up. \
         A win was still sure. Room 2 holds a sword, 2 rooms from the dragon."
    );
}

#[test]
fn a_win_under_par_is_put_down_to_luck_and_not_to_a_slip() {
    let hunt = ending(played(EASY.parse().unwrap(), "4 7 10 0 7 4 8")).hunt.unwrap();
    assert_eq!((hunt.against_par.as_deref(), hunt.slip), (None, None));
    assert_eq!(hunt.luck.unwrap(), "A guess paid off. Par counts only wins that are sure.");
    assert!(hunt.review.iter().all(|graded| !graded.text.contains("slip")));
}

#[test]
fn after_random_play_retry_finds_the_last_sure_win_and_the_par_run_wins() {
    let mut random = Random::new(1);
    let maps: Vec<Map> = (0..6).map(|seed| generate_hunt(Difficulty::ALL[seed as usize % 3], seed)).collect();
    let mut retries_past_a_lost_position = 0;
    for map in maps
        .into_iter()
        .chain([EASY, TWO_SWORDS, NO_WAY_BACK, EIGHTEEN_ROOMS].map(|text| text.parse().unwrap()))
    {
        for _ in 0..40 {
            let mut game = played(map.clone(), "");
            let mut sure = Vec::new();
            while game.outcome().is_none() {
                sure.push(Hunt::of(&game).unwrap().impasse().is_none());
                game.play(Input::Go(random.pick(&[game.exits(), vec![0]].concat()).unwrap())).unwrap();
            }
            let EndingView { won, retry_move, hunt, .. } = ending(game);
            let hunt = hunt.unwrap();
            assert_eq!(retry_move, sure.iter().rposition(|&is_sure| is_sure).filter(|_| !won));
            assert_eq!(hunt.death.is_none(), won);
            retries_past_a_lost_position += usize::from(!won && sure.last() == Some(&false));

            let mut shown = played(map.clone(), "");
            for step in &hunt.par_run.unwrap()[1..] {
                let before = Hunt::of(&shown).unwrap().lairs();
                shown
                    .play(if step.takes_sword { Input::Swap } else { Input::Go(step.room.parse().unwrap()) })
                    .unwrap();
                let left = Hunt::of(&shown).unwrap().lairs();
                let cleared = before.iter().filter(|lair| !left.contains(lair)).map(i64::to_string);
                assert_eq!(step.cleared, cleared.collect::<Vec<_>>());
            }
            let hunt = Hunt::of(&shown).unwrap();
            assert_eq!(
                (shown.outcome(), hunt.par(), hunt.has_guessed()),
                (Some(Outcome::Won), Some(shown.moves() as u32), false)
            );
        }
    }
    assert!(retries_past_a_lost_position > 10, "{retries_past_a_lost_position}");
}
