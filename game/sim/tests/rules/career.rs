use driftlight_sim::skate::career::{Contest, Medal, Medals, Stage, stages_passed};

#[test]
fn a_result_on_the_mark_wins_and_a_time_is_judged_as_it_is_shown() {
    let points = Medals { bronze: 100.0, silver: 200.0, gold: 300.0 };
    let won = [99.0, 100.0, 299.0, 300.0].map(|score| points.won(Contest::Score, Some(score)));
    assert_eq!(won, [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)]);

    let seconds = Medals { bronze: 30.0, silver: 0.0, gold: 20.0 };
    let won = [30.02, 25.0, 20.004].map(|time| seconds.won(Contest::Time, Some(time)));
    assert_eq!(won, [None, Some(Medal::Bronze), Some(Medal::Gold)]);
    assert_eq!(seconds.next(Contest::Time, Some(25.0)), Some((Medal::Gold, 20.0)));
    assert_eq!(seconds.next(Contest::Time, None), Some((Medal::Bronze, 30.0)));
    assert!(seconds.are_in_order(Contest::Time) && !seconds.are_in_order(Contest::Score));
}

#[test]
fn a_later_park_does_not_make_up_for_an_earlier_one() {
    let passed = |lit: [usize; 3]| stages_passed(lit.map(|lit| Stage { lit, needed: 5 }));
    assert_eq!([[4, 10, 10], [5, 4, 10], [5, 5, 5]].map(passed), [0, 1, 3]);
}
