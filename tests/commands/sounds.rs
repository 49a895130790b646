use crate::Desk;

#[test]
fn no_sound_is_silent_clips_or_clicks_at_its_ends() -> Result<(), Box<dyn std::error::Error>> {
    let desk = Desk::new();
    assert!(desk.run("sounds out").status.success());
    let files: Vec<_> = desk.path("out").read_dir()?.flatten().collect();
    assert_eq!(files.len(), 34);
    for file in files {
        let name = file.file_name().display().to_string();
        let samples = hound::WavReader::open(file.path())?.into_samples::<i16>();
        let samples: Vec<f64> =
            samples.flatten().map(|sample| f64::from(sample) / 32767.0).collect();
        let (peak, loudness) = (
            samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak)),
            root_mean_square(&samples),
        );
        assert!(loudness > 0.02 && peak < 0.98, "{name}: {loudness} on average, {peak} at most");
        let (first, last) = (samples[0], samples[samples.len() - 1]);
        if name.starts_with("loop-") || name.contains("-music") {
            // The seam must be a step like those on either side of it.
            let round = [&samples[samples.len() - 400..], &samples[..400]].concat();
            let steps: Vec<f64> = round.windows(2).map(|pair| pair[1] - pair[0]).collect();
            assert!((first - last).abs() < 3.0 * root_mean_square(&steps), "{name} clicks");
        } else {
            assert!(first.abs() < 0.02 && last.abs() < 0.02, "{name}: from {first} to {last}");
        }
    }
    Ok(())
}

fn root_mean_square(values: &[f64]) -> f64 {
    (values.iter().map(|value| value * value).sum::<f64>() / values.len() as f64).sqrt()
}
