use super::dungeon::{DungeonView, Viewer};
use super::editor::MapReport;
use super::race::RaceView;
use super::results::ResultView;
use super::strings;
use crate::dungeon::map::RoomIndex;
use crate::dungeon::{Difficulty, Game, Input, Map, Reader, Refusal, generate};
use crate::random::Random;
use crate::rider::{Race, Seat, Setup};

fn played(map: &str, moves: &str) -> Viewer {
    let mut game = Game::new(map.parse::<Map>().unwrap());
    moves.split(' ').filter_map(Input::typed).for_each(|input| game.play(input).unwrap());
    Viewer::new(game)
}

fn play(viewer: &mut Viewer, input: Input) -> DungeonView {
    viewer.play(vec![input]).unwrap()
}

fn result_of(viewer: &Viewer) -> ResultView {
    ResultView::of(&viewer.standing(), "game", &[])
}

/// `map` with its unvisited rooms' items and exits changed at random, its lines shuffled, and the
/// dragon moved to any suspect.
fn altered(game: &Game, random: &mut Random) -> Map {
    let (map, knowledge) = (&game.map, game.now().knowledge);
    let line = |room: RoomIndex| {
        let mut exits = map.plan.ids_of(map.exits(room));
        let mut item = map.plan.item_in(room).map_or("", |item| item.name());
        if !knowledge.is_visited(room) {
            item = ["", "sword", "rock"][random.below(3)];
            random.shuffle(&mut exits);
            exits.extend(random.percent(5).then(|| random.below(map.rooms().len()) as i64 + 1));
        }
        format!("{} {exits:?} {item}\n", map.plan.id(room)).replace('[', "(").replace(']', ")")
    };
    let mut lines: Vec<String> = map.plan.exits.nodes().map(line).collect();
    random.shuffle(&mut lines);
    let dragon = random.pick(&knowledge.suspects(map)).unwrap_or(map.dragon);
    format!("{}{},{}", lines.concat(), map.plan.id(map.start), map.plan.id(dragon)).parse().unwrap()
}

#[test]
fn maps_that_look_the_same_so_far_give_the_same_view_and_hint() {
    let mut random = Random::new(1);
    let (mut compared, mut with_another_dragon) = (0, 0);
    for seed in 0..1_500 {
        let mut game = Game::new(generate(14, Difficulty::ALL[seed as usize % 3], seed).unwrap());
        // Left unchosen, the assist follows the map's level, which the player is told.
        game.play(Input::Assist(seed % 2 == 0)).unwrap();
        for _ in 0..random.below(25) {
            let safe = game.open_exits().iter().filter(|&&exit| exit != game.map.dragon);
            let moves: Vec<i64> = safe.map(|&exit| game.map.plan.id(exit)).chain([0]).collect();
            game.play(Input::Go(random.pick(&moves).unwrap())).unwrap();
        }
        let mut other = Game::new(altered(&game, &mut random));
        let replays = game.inputs().iter().all(|input| other.play(input.clone()).is_ok());
        if replays && other.transcript() == game.transcript() {
            compared += 1;
            with_another_dragon +=
                usize::from(other.map.plan.id(other.map.dragon) != game.map.plan.id(game.map.dragon));
            let [mut viewer, mut other] = [game, other].map(Viewer::new);
            assert_eq!(play(&mut viewer, Input::Hint), play(&mut other, Input::Hint));
            assert_eq!(viewer.view(), other.view());
        }
    }
    assert!(
        compared > 500 && with_another_dragon > 20,
        "{compared} pairs, {with_another_dragon} with the dragon moved"
    );
}

#[test]
fn a_hint_badges_no_room_that_the_clues_have_cleared() {
    let map = generate(20, Difficulty::Hard, 6).unwrap().to_string();
    let status = played(&map, "2 9 2 11 14 4 19 10 6 8 17 ?").view().status;
    assert_eq!(status.hint.unwrap().suspects, ["5"]);
}

#[test]
fn no_hint_contradicts_what_the_player_knows() {
    let mut random = Random::new(2);
    let mut with_suspects = 0;
    for seed in 0..6_000 {
        let line = |id| {
            let exits: Vec<usize> = (0..3).map(|_| random.below(9) + 1).collect();
            format!(
                "{id} ({},{},{}) {}\n",
                exits[0],
                exits[1],
                exits[2],
                ["sword", "", "", ""][random.below(4)]
            )
        };
        let tangle = (1..=9).map(line).collect::<String>() + "1,9";
        let mut viewer = played(
            &if seed % 10 == 0 { generate(20, Difficulty::Hard, seed).unwrap().to_string() } else { tangle },
            "",
        );
        for _ in 0..25 {
            let game = &viewer.game;
            let safe = game.open_exits().iter().filter(|&&exit| exit != game.map.dragon);
            let moves: Vec<i64> = safe.map(|&exit| game.map.plan.id(exit)).chain([0]).collect();
            play(&mut viewer, Input::Go(random.pick(&moves).unwrap()));
            let status = play(&mut viewer, Input::Hint).status;
            let game = &viewer.game;
            let mut suspects = strings(game.map.plan.ids_of(&game.now().knowledge.suspects(&game.map)));
            assert_eq!(status.suspect_count, suspects.len());
            let mut hint = status.hint.unwrap();
            if !hint.suspects.is_empty() {
                with_suspects += 1;
                hint.suspects.sort();
                suspects.sort();
                assert_eq!(hint.suspects, suspects, "{}", viewer.game.record());
            }
            let is_armed = status.held.is_some_and(|item| item.is_sword);
            assert!(is_armed || hint.goal.is_none_or(|goal| !suspects.contains(&goal)));
        }
    }
    assert!(with_suspects > 10_000, "{with_suspects}");
}

#[test]
fn the_same_hint_twice_counts_once_and_the_assist_counts() {
    let mut viewer = played("1 (2) sword\n2 ()\n1,2", "? ? 7 ? 0 ?");
    play(&mut viewer, Input::Assist(true));
    play(&mut viewer, Input::Go(2));
    assert_eq!(result_of(&viewer).help, "2 hints, suspects marked");
}

#[test]
fn a_maps_key_is_its_own_whatever_its_title_or_order() {
    let key = |text: &str| played(text, "").map_key();
    let map = "1 (2,3) sword\n2 (1)\n3 ()\n1,3";
    assert_eq!(key(map), "explore-44d2fdcb4782d41f");
    assert_eq!(key("# Mine\n3 ()\n2 (1)\n1 (3,2) sword\n1,3"), key(map));
    for (from, to) in [("1,3", "1,2"), ("1,3", "2,3"), ("sword", "rock"), ("3 ()", "3 (1)")] {
        assert_ne!(key(&map.replace(from, to)), key(map));
    }
}

#[test]
fn an_undone_move_is_forgotten() {
    let map = "1 (2)\n2 (1,3) sword\n3 ()\n1,3";
    let mut viewer = played(map, "2");
    assert_eq!(play(&mut viewer, Input::Undo(1)).rooms, played(map, "").view().rooms);
    assert_eq!(play(&mut viewer, Input::Hint).status.hint, played(map, "?").view().status.hint);
}

#[test]
fn a_walk_is_undone_and_redone_whole_until_another_move_takes_its_place() {
    let mut viewer = played("1 (2)\n2 (1,3)\n3 (2,4)\n4 (3,5)\n5 ()\n1,5", "2 3 4");
    let moves = |view: Result<DungeonView, Refusal>| view.unwrap().status.moves;
    assert_eq!(moves(viewer.walk_to(1)), 6);
    assert_eq!([moves(viewer.undo_walk()), moves(viewer.undo_walk())], [3, 2]);
    assert_eq!([moves(viewer.redo_walk()), moves(viewer.redo_walk())], [3, 6]);
    assert_eq!(viewer.redo_walk(), Err(Refusal::NothingToRedo));
    viewer.undo_walk().unwrap();
    [3, 2, 1].into_iter().for_each(|room| _ = play(&mut viewer, Input::Go(room)));
    assert_eq!(moves(viewer.undo_walk()), 5);

    // Stored walks that do not fit the game take no more than is there.
    viewer.walks.0 = vec![[5, usize::MAX], [9, 6]];
    assert_eq!([moves(viewer.redo_walk()), moves(viewer.undo_walk())], [6, 5]);
}

#[test]
fn a_death_is_reviewed_with_the_last_move_that_could_still_win() {
    let map = "1 (2,5)\n2 (3)\n3 (4,2)\n4 ()\n5 (1) sword\n1,4";
    let ending = played(map, "5 1 ? 2 3 4").view().status.ending.unwrap();
    assert_eq!(ending.retry_move, Some(2));
    assert_eq!(
        ending.lesson.unwrap(),
        "The clues leave just one place for the dragon: room 4. There was nowhere else left to go."
    );
    assert_eq!(result_of(&played(map, "5 1 ? 2 3 4")).line, "Burned after 5 moves (1 death, 1 hint)");
    assert_eq!(ending.shortest_moves, Some(6));
    assert_eq!(played("1 (2)\n2 ()\n1,2", "2").view().status.ending.unwrap().retry_move, None);
}

#[test]
fn a_huge_map_is_drawn_around_the_player_and_lists_some_of_its_exits() {
    let ids = || (2..=10_001).map(|id| id.to_string());
    let rooms: String = ids().map(|id| format!("{id} (1)\n")).collect();
    let mut viewer = played(&format!("1 ({})\n{rooms}1,2", ids().collect::<Vec<_>>().join(",")), "9999 1");
    let view = viewer.view();
    assert_eq!((view.status.exits.len(), view.status.exit_count), (100, 10_000));
    assert!(view.log[2].lines[2].ends_with(",101 and 9900 more."));
    assert!(view.rooms.len() <= 60 && view.rooms.iter().any(|room| room.id == "9999"));
    assert_eq!(viewer.positions(&mut |_| {}).ids.len(), view.rooms.len());
    assert_eq!(viewer.exits_matching("1000"), ["1000", "10000", "10001"]);
}

#[test]
fn rooms_with_no_start_pair_are_drawn_with_a_winnable_one() {
    let rooms = "1 (2,3,4) lantern\n2 (3,5) rock\n3 (4,7) axe\n4 (2,3,4)\n5 (5,2) sword\n0 (0) ignored\n";
    let report = |text: &str| MapReport::of(Reader::new(text.as_bytes()), false, &mut |_| {});
    let MapReport { picture, start_pair, verdict, .. } = report(rooms);
    let pair = start_pair.unwrap();
    assert_eq!((picture.unwrap().rooms.len(), pair.is_suggestion, verdict), (6, true, None));
    assert!(report(&format!("{rooms}{},{}", pair.player, pair.dragon)).verdict.unwrap().winnable);
    assert_eq!(report("1 (2\n").picture, None);
}

#[test]
fn skipping_stops_only_at_a_real_choice_and_the_ending_charts_every_turn() {
    for seed in 0..50 {
        let seats = vec![Seat::default(), Seat { is_bot: true, ..Seat::default() }];
        let mut race = Race::new(Setup::new(seats, seed, vec![]).unwrap());
        race.skip_to_choice();
        while race.winner().is_none() {
            let view = RaceView::since(&race, 0);
            assert!(view.rider == 0 && view.discards.len() > 1);
            assert!(view.discards.iter().any(|discard| discard.chance == view.riders[0].chance));
            race.play(race.best_input()).unwrap();
            race.skip_to_choice();
        }
        let ending = RaceView::since(&race, 0).ending.unwrap();
        let rise =
            |turn: usize| ending.history[turn][ending.winner] - ending.history[turn - 1][ending.winner];
        assert_eq!(ending.history.len(), race.turns() + 1);
        assert!((1..race.turns()).all(|turn| rise(turn) <= rise(ending.swing.as_ref().unwrap().turn)));
        assert_eq!(RaceView::since(&race.rematch(1), 0).riders[ending.winner].wins, 1);
    }
}

#[test]
fn a_win_under_fog_had_no_guess_unless_a_suspect_was_entered_unarmed() {
    let had_no_guess = |map, moves| played(map, moves).view().status.ending.unwrap().had_no_guess;
    // Room 2 is hot, so rooms 3 and 4 are suspects.
    let sword_first = "1 (2) sword\n2 (1,3,4)\n3 (2)\n4 (2)\n1,4";
    assert_eq!(had_no_guess(sword_first, "0 2 3 2 4"), Some(true));
    assert_eq!(had_no_guess(sword_first, "2 3 2 1 0 2 4"), Some(false));
    assert_eq!(had_no_guess(sword_first, "2 4"), None);
    for (moves, look_ahead) in
        [("2 4", Input::Undo(2)), ("2 3", Input::Undo(2)), ("2 1", Input::Reveal(true))]
    {
        let mut viewer = played(sword_first, moves);
        viewer.play(vec![look_ahead, Input::Swap, Input::Go(2), Input::Go(4)]).unwrap();
        assert_eq!(viewer.view().status.ending.unwrap().had_no_guess, Some(false), "{moves}");
    }
}
