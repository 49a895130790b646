fn main() {
    // The module embeds this folder.
    println!("cargo::rerun-if-changed=../../data");
}
