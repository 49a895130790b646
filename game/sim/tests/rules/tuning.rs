use driftlight_sim::skate::Tuning;
use driftlight_sim::tuning::{self, TuningError};

#[test]
fn every_value_has_a_range_that_holds_its_default_and_can_be_set_by_name() {
    let mut all = Tuning::default();
    assert_eq!(tuning::faults(&all), []);
    for value in tuning::values(&Tuning::default()) {
        assert!(*value.range.end() < f64::MAX, "{} has no range", value.name);
        tuning::set(&mut all, &value.name, *value.range.end())
            .expect("the end of the range is allowed");
    }
    assert!(tuning::values(&all).iter().all(|value| value.value == *value.range.end()));
    assert_eq!(all.board.gravity, 60.0);
}

#[test]
fn a_wrong_name_or_value_is_refused_and_changes_nothing() {
    let mut all = Tuning::default();
    assert!(matches!(tuning::set(&mut all, "board.gravty", 9.0), Err(TuningError::Unknown { .. })));
    for value in [-1.0, f64::NAN, f64::INFINITY] {
        assert!(matches!(
            tuning::set(&mut all, "board.gravity", value),
            Err(TuningError::OutOfRange(_))
        ));
    }
    assert_eq!(all, Tuning::default());
}
