//! `cart.toml` as people write it.

use polywob_cart::{Cart, CartError, Depth, Manifest};

const FULL: &str = "title = \"Night Ferry\"\nauthor = 'Zoë'\nid = \"ferry\"\nversion = 1.10\n\
                    description = \"\"\"\nTwo\nlines\"\"\"\nlabel = 'art\\label.png'\ndepth = \"sort\"\ngpu_clock = 2\n";

#[test]
fn every_setting_is_read_however_the_file_was_saved() {
    for text in [FULL.into(), format!("\u{feff}{}", FULL.replace('\n', "\r\n"))] {
        let manifest = Cart::from_files("t", [("cart.toml", text)]).unwrap().manifest();
        let Manifest { title, author, id, version, description, label, depth, gpu_clock } = &*manifest;
        assert_eq!([title, author, id, version, description], ["Night Ferry", "Zoë", "ferry", "1.10", "Two\nlines"]);
        assert_eq!((label.as_deref(), *depth, *gpu_clock), (Some("art/label.png"), Depth::Sort, 2));
    }
}

#[test]
fn a_mistake_is_given_with_its_line_and_remedy() {
    for (line, expected) in [
        ("titel = 'A'", "there is no setting called \"titel\"; did you mean title?"),
        ("name = 'A'", "there is no setting called \"name\"; did you mean title?"),
        ("gpu_clock = 9", "gpu_clock must be a whole number from 1 to 8 with no quotes, not 9"),
        ("gpu_clock = 0", "gpu_clock must be a whole number from 1 to 8 with no quotes, not 0"),
        ("depth = 'zbuffer'", "depth must be \"buffer\" or \"sort\", not 'zbuffer'"),
        ("author = ['A', 'B']", "author must be one piece of text in quotes, not ['A', 'B']"),
        ("[cart]", "a manifest has no sections; remove the [cart] heading"),
        ("label = '../a.png'", "this path leads outside the cart"),
        ("label = \"art\\cover.png\"", "write paths with forward slashes"),
        ("title = “A”", "use straight quotes (\"), not curly ones"),
        ("title = My Game", "with text in quotes: title = \"My Game\""),
        ("title\u{a0}= 'A'", "the line has a no-break space"),
        ("id = 'b'", "keep one of the two lines"),
    ] {
        let error = Manifest::parse(&format!("id = 'a'\n\n{line}\n")).unwrap_err().to_string();
        assert!(error.starts_with("cart.toml:3: ") && error.contains(expected), "{line}: {error}");
    }
}

#[test]
fn any_id_gives_a_safe_and_distinct_save_name() {
    let save_id = |id| Cart::from_files("t", [("cart.toml", format!("id = '{id}'"))]).unwrap().save_id();
    let names = ["other", "../other", "OTHER", "C:\\other"].map(save_id);
    for (index, name) in names.iter().enumerate() {
        assert!(name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')), "{name}");
        assert!(!names[..index].contains(name));
    }
}

#[test]
fn a_scrambled_manifest_is_valid_or_names_one_of_its_lines() {
    let mut random = fastrand::Rng::with_seed(2);
    let noise: Vec<_> = "\"'\\=[]{}.,#\n\r\t\0 é“9-".chars().collect();
    for _ in 0..3000 {
        let mut characters: Vec<_> = FULL.chars().collect();
        for _ in 0..random.usize(1..5) {
            let at = random.usize(..characters.len());
            characters[at] = noise[random.usize(..noise.len())];
        }
        let text: String = characters.into_iter().collect();
        match Manifest::parse(&text) {
            Ok(manifest) => {
                assert!((1..=8).contains(&manifest.gpu_clock) && !manifest.title.contains(char::is_control));
            }
            Err(CartError::Manifest { line, .. }) => assert!((1..=text.split('\n').count()).contains(&line)),
            Err(other) => panic!("{other}"),
        }
    }
}
