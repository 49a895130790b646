use driftlight_game::{Data, Level, Library};
use driftlight_tests::checkout;
use fyrox::asset::io::ResourceIo;
use fyrox::core::futures::executor::block_on;
use std::fs;
use std::path::Path;

#[test]
fn loading_from_a_folder_writes_nothing_into_it_even_where_meta_files_are_missing()
-> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    for (from, to) in
        [("templates/park.rgs", "scenes/mine.rgs"), ("riders/ember.rgs", "riders/ember.rgs")]
    {
        let to = folder.path().join(to);
        fs::create_dir_all(to.parent().expect("it has a folder"))?;
        fs::copy(checkout().join("data").join(from), to)?;
    }
    let library = Library::new(Data::Folder(folder.path().to_owned()));
    assert_eq!(library.shipped(), ["mine"]);
    assert_eq!(Level::open(&library, Path::new("mine")).expect("it opens").faults(), []);
    let count = |inner: &str| folder.path().join(inner).read_dir().map(Iterator::count);
    assert_eq!((count("")?, count("scenes")?, count("riders")?), (2, 1, 1));
    Ok(())
}

#[test]
fn a_prefab_saved_over_its_own_default_level_is_refused() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    for inner in ["scenes/park.rgs", "riders/ember.rgs"].map(|inner| folder.path().join(inner)) {
        fs::create_dir_all(inner.with_file_name(""))?;
        fs::copy(checkout().join("data/riders/ember.rgs"), inner)?;
    }
    let level =
        Level::open(&Library::new(Data::Folder(folder.path().to_owned())), Path::new("park"));
    assert!(level.expect("it loads").faults()[0].cause.contains("there is no start"));
    Ok(())
}

#[test]
fn absolute_paths_are_read_from_the_disk_and_cannot_be_changed() -> std::io::Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, "mine")?;
    let data = Data::Folder(checkout().join("data"));
    assert!(
        data.write_file_sync(file.path(), b"theirs").is_ok()
            && data.delete_file_sync(file.path()).is_err()
    );
    assert_eq!(block_on(data.load_file(file.path())).ok(), Some(b"mine".to_vec()));
    Ok(())
}
