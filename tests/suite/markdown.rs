//! Articles in Markdown.

use std::fs;

use lympold::Location;
use lympold::diagram::{DocumentError, Format, Options};
use lympold::markdown::Article;
use tempfile::TempDir;

use crate::program::{Run, run_in};

/// Two legal records and an illegal one, among things that only look like records.
const ARTICLE: &str = "---
title: \"L'essai *du* jour\"
lang: fr
---

Prose  with 665: 1/7 and d2-d4.\x20\x20
```lym
665: 1-18 {diagram: Loin *de* <tout> $5}
```
After.

````markdown
```lym
not this
```
````

<!--
```lym
nor this
```
-->

1. ~~~ {#a .lym}
   d2-d4 {two
   lines}
   ~~~
2. Next

> ```LYM title
> 665: 1/7 1/7 1/6
> ```
";

struct Folder(TempDir);

impl Folder {
    fn with(article: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.md"), article).unwrap();
        Self(folder)
    }

    fn run(&self, arguments: &str) -> Run {
        run_in(self.0.path(), arguments, "")
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }
}

fn article(text: &str) -> Article {
    Article::read(text.as_bytes()).unwrap()
}

#[test]
fn check_reports_at_the_lines_and_columns_of_the_file() {
    let utf16: Vec<_> =
        format!("\u{feff}{ARTICLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let long = ARTICLE.to_owned() + &"\nProse.\n".repeat(40_000);
    for file in [ARTICLE.into(), ARTICLE.replace('\n', "\r\n").into(), utf16, long.into()] {
        let run = Folder::with(file).run("check --json a.md");
        let reports = run.json_lines();
        let verdicts: Vec<_> = reports.iter().map(|report| &report["verdict"]).collect();
        assert_eq!(verdicts, ["legal", "legal", "illegal"]);
        let fault = reports[2]["diagnostics"].as_array().unwrap().last().unwrap();
        assert_eq!((&fault["line"], &fault["column"]), (&31.into(), &8.into()));
        assert_eq!((run.status, &*run.err), (1, ""));
    }
}

#[test]
fn a_line_need_not_have_the_margin_of_its_fence() {
    for (text, line, column) in [
        ("  ```lym\n665: 1/7 1/7 1/6\n  ```\n", 2, 6),
        ("> ```lym\n> {é}\n>665: 1/7 1/7 1/6\n> ```\n", 3, 7),
        (" ```lym\n[Game \"solitaire\"]\n\n[Game \"anglicorum\"]\n 665: 1/7 1/7 1/6\n ```\n", 5, 7),
    ] {
        let report = article(text).records().last().unwrap().check();
        assert_eq!(report.first_error().unwrap().start(), Location { line, column }, "{text}");
    }
}

#[test]
fn the_other_commands_read_the_blocks_too() {
    let folder = Folder::with(ARTICLE);
    assert_eq!(folder.run("convert --to json a.md").json_lines().len(), 3);
    assert!(folder.run("repair a.md --record 3").out.contains("{repaired: was 665: 1/7 1/7 1/6"));
    assert!(folder.run("show a.md --record 2").out.contains("1. d2-d4"));
    assert!(folder.run("readings a.md --record 3").status < 2);
    assert_eq!(folder.run("moves a.md --record 2").status, 0);
    assert!(folder.run("show a.md --all").err.contains("a.md:31:8"));
}

#[test]
fn a_block_that_is_not_read_is_named() {
    for (text, said) in [
        ("# No record\n\nd2-d4\n", "a.md:1: warning: there is no `lym` block"),
        ("<div>\n```lym\nd2-d4\n```\n</div>\n", "a.md:2: warning: this `lym` block is part of"),
    ] {
        let run = Folder::with(text).run("check a.md");
        assert!(run.status == 1 && run.err.contains(said), "{}", run.err);
    }
    let run = Folder::with(ARTICLE).run("check .");
    assert!(run.err.contains("a.md: note: passed over, since an article is read only when"));
    assert_eq!(article("Above\n\n---\nkey: no\n```lym\nd2-d4\n```\n---\n").warnings(), []);
}

#[test]
fn fmt_changes_no_byte_of_the_prose() {
    let formatted = ARTICLE
        .replace("665: 1-18", "[Game \"anglicorum\"]\n\n1. Red   665: 1/18")
        .replace("> 665:", "> [Game \"anglicorum\"]\n>\n> 1. Red   665:");
    let (above, below) = formatted.split_once("   d2-d4 {two\n   lines}\n").unwrap();
    for line_end in ["\n", "\r\n", "\r"] {
        let saved = |text: &str| text.replace('\n', line_end);
        let folder = Folder::with(format!("\u{feff}{}no end", saved(ARTICLE)));
        assert_eq!(folder.run("fmt --check a.md").status, 1);
        let printed = folder.run("fmt a.md").out;
        assert_eq!(folder.run("fmt --write a.md").status, 0);
        let file = folder.text("a.md");
        assert!(file.starts_with(&format!("\u{feff}{}   [Game \"solitaire\"]", saved(above))));
        assert!(file.ends_with(&format!("{}no end", saved(below))), "{file}");
        assert_eq!((printed, folder.run("fmt --check a.md").status), (file, 0));
    }
}

#[test]
fn nothing_is_written_that_could_harm_the_prose() {
    for (file, why) in [
        (&b"```lym\nd2-d4\n\nProse.\n"[..], "block of line 1 must be closed"),
        (b"```lym\nd2-d4 {\n```lym\n} f3-d3\n```\n", "block of line 1 must be closed"),
        (b"> ```lym\n> d2-d4\n\nProse.\n", "block of line 1 must be closed"),
        (b"Probl\xe8me\n\n```lym\nd2-d4\n```\n", "fmt FILE > NEW"),
        (b"```lym\nd2-d4\n```\n\n```lym\n665: 1/\n```\n", "left untouched"),
    ] {
        let folder = Folder::with(file);
        let run = folder.run("fmt --write a.md");
        assert!(run.status == 1 && run.err.contains(why), "{}", run.err);
        assert_eq!(folder.bytes("a.md"), file);
    }
    let closes_the_block = article(ARTICLE).rewritten(|_| Some("{\n```\n}\n".into()));
    assert!(closes_the_block.unwrap_err().to_string().contains("do not read back"));

    let folder = Folder::with(ARTICLE);
    fs::write(folder.0.path().join("b.md"), "```lym\nd2-d4\n```\n").unwrap();
    fs::write(folder.0.path().join("c.md"), "Prose.\n").unwrap();
    fs::write(folder.0.path().join("d.md"), "665: 1/18\n").unwrap();
    assert!(folder.run("show a.md -o d.md --format svg").err.contains("is a file of records"));
    for arguments in
        ["record a.md --new", "show a.md -o a.md --format svg", "show b.md -o a.md --format svg"]
    {
        assert_eq!(folder.run(arguments).status, 2, "{arguments}");
    }
    assert!(folder.run("fuzz --game solitaire -o c.md").err.contains("which is an article"));
    assert_eq!((&*folder.text("a.md"), &*folder.text("c.md")), (ARTICLE, "Prose.\n"));
}

#[test]
fn pictures_take_the_place_of_the_blocks() {
    let folder = Folder::with(ARTICLE);
    for _ in 0..2 {
        assert_eq!(folder.run("show a.md -o out/é%(1).md --format svg --lang en").status, 1);
    }
    snapbox::Assert::new().normalize_paths(false).eq(
        folder.text("out/é%(1).md"),
        "...
Prose  with 665: 1/7 and d2-d4.\x20\x20

![Loin \\*de\\* \\<tout\\> \\$5](é--1--diagram-1.svg \"1. Red 665: 1/18. Red: 14 on 1, [..]\")

After.
...
1. ![1. d2-d4](é--1--diagram-2.svg \"1. d2-d4. [..]\"){#a}

2. Next

> ![Start](é--1--diagram-3.svg \"[..]Red cannot pile up on 7[..]\")
",
    );
    assert!(folder.text("out/é--1--diagram-3.svg").contains("Red cannot pile up on 7"));
}

#[cfg(feature = "print")]
#[test]
fn the_pictures_are_png_unless_asked_otherwise() {
    let folder = Folder::with("```lym\nd2-d4 {diagram: 棋}\n```\n");
    let run = folder.run("show a.md -o b.md");
    assert!(run.status == 0 && !run.err.contains("warning"), "a caption is text: {}", run.err);
    assert!(folder.bytes("b-diagram-1.png").starts_with(b"\x89PNG"));
}

#[test]
fn a_record_with_no_position_stays_as_text() {
    let article = article("````lym\n[Game \"chess\"]\n{\n```\n<b>}\n````\n");
    let illustrated = article.illustrated("a", Format::Svg, Options::new()).unwrap();
    assert_eq!(illustrated.text(), "````text\n[Game \"chess\"]\n{\n```\n<b>}\n````\n");
    assert!(article.to_html(Options::new()).unwrap().contains("\n&lt;b&gt;}</pre>"));
}

#[test]
fn the_page_has_the_prose_and_the_diagrams() {
    let folder = Folder::with(ARTICLE);
    assert_eq!(folder.run("show a.md -o a.html").status, 1);
    let page = folder.text("a.html");
    for part in [
        "<html lang=\"fr\">",
        "<title>L&#39;essai du jour<",
        "<p>After.</p>",
        "1. Rouge 665",
        "not this",
    ] {
        assert!(page.contains(part), "{part}");
    }
    assert_eq!((page.matches("<figure><svg").count(), page.contains("nor this")), (2, false));
    assert!(page.contains("<figure id=\"a\"><svg"));
    let too_large = article(ARTICLE).to_html(Options::new().size_limit(100));
    assert!(matches!(too_large, Err(DocumentError::TooLarge(_))));
}

#[test]
fn the_prose_runs_nothing() {
    let text = "---\nlang: '\"><i'\nauthor: <img onload=a>\n---\n# XIV<sup>e</sup> {onclick=a}\n\n\
                <script>a</script>\n\n[b](JavaScript:a) <b onclick=a> [c](https://example.org)\n";
    let page = article(text).to_html(Options::new()).unwrap();
    for active in ["<script", "<img", "<b ", "onclick=\"", "JavaScript", "\"><i"] {
        assert!(!page.contains(active), "{active}");
    }
    for kept in ["<sup>e</sup>", "&lt;script&gt;a", "href=\"https://example.org\""] {
        assert!(page.contains(kept), "{kept}");
    }
}

fn sketches(count: usize) -> String {
    let tags = "[Game \"anglicorum\"] [Title \"Primes\"] [Source \"A\"]";
    let sketch = |n| format!("{tags} [Sketch \"red {n}\"] {{diagram: No. {n}.}}\n\n");
    (1..=count).map(sketch).collect()
}

#[test]
fn the_sketches_of_a_block_make_grids_of_a_page_at_most() {
    let game = "[Game \"solitaire\"]\nd2-d4\n";
    let article =
        article(&format!("```lym\n{}{game}```\n\n```lym\n{}```\n", sketches(8), sketches(1)));
    let illustrated = article.illustrated("a", Format::Svg, Options::new()).unwrap();
    let diagrams = |(_, svg)| String::from_utf8_lossy(svg).matches("class=\"diagram\"").count();
    assert_eq!(illustrated.pictures().map(diagrams).collect::<Vec<_>>(), [6, 2, 1, 1]);
    assert!(illustrated.text().starts_with("![Primes — Source: A](a-diagram-1.svg "));
    assert!(illustrated.text().contains("\n![No. 1.](a-diagram-4.svg "));

    let page = article.to_html(Options::new()).unwrap();
    assert_eq!((page.matches("class=\"grid\"").count(), page.matches("<svg").count()), (2, 10));
    assert!(page.contains(">No. 8.</figcaption>"));
}

#[cfg(feature = "print")]
#[test]
fn a_grid_for_latex_is_one_page_cut_to_its_size() {
    let article = article(&format!("```lym\n{}```\n", sketches(6)));
    let illustrated = article.illustrated("a", Format::Pdf, Options::new()).unwrap();
    let pdf = String::from_utf8_lossy(illustrated.pictures().next().unwrap().1);
    assert_eq!((pdf.matches("/MediaBox").count(), pdf.contains("595.28 841.89")), (1, false));
}

#[test]
fn the_diagrams_alone_are_those_of_every_block_in_the_language_of_the_article() {
    let folder = Folder::with(ARTICLE);
    let run = folder.run("show a.md");
    assert!(run.out.contains("1. Rouge 665: 1/18") && run.out.contains("1. d2-d4"), "{}", run.out);
    assert!(folder.run("show a.md --record 1 --lang en").out.starts_with("Loin"));
    assert!(folder.run("show a.md --record 4").err.contains("the file has 3 records"));
    assert_eq!(folder.run("show a.md -o fig-%d.svg").status, 1);
    assert!(folder.text("fig-3.svg").contains("Rouge ne peut pas empiler"));
}

#[test]
fn the_authors_pictures_are_reached_from_another_folder() {
    let prose = "![a [b](é%20x.png)](é%20x.png \"t\"){width=3cm} ![](<é x.png>) ![c][r] ![r]\n\
                 ![d](gone.png) ![e](https://example.org/p.png) `![f](p.png)`\n\n[r]: p.png\n\n";
    let folder = Folder::with("");
    let home = folder.0.path().join("in(1)");
    fs::create_dir(&home).unwrap();
    for name in ["a.md", "é x.png", "p.png"] {
        fs::write(home.join(name), format!("{prose}```lym\nd2-d4\n```\n")).unwrap();
    }
    for output in ["out/b.md --format svg", "in(1)/b.md --format svg", "b.html"] {
        assert_eq!(folder.run(&format!("show in(1)/a.md -o {output}")).status, 0);
    }
    let moved = ["](é%20x.png \"", "(<é", "]: p"].into_iter().zip([2, 2, 3]).fold(
        prose.to_owned(),
        |text, (link, at)| {
            text.replace(link, &[&link[..at], "../in%281%29/", &link[at..]].concat())
        },
    );
    assert!(folder.text("out/b.md").starts_with(&moved), "{}", folder.text("out/b.md"));
    assert!(folder.text("in(1)/b.md").starts_with(prose));
    let page = folder.text("b.html");
    assert!(page.contains("src=\"in%281%29/p.png\"") && page.contains("<figure><svg"));
}

#[test]
fn fmt_keeps_utf16_and_converts_a_guessed_encoding_only_by_printing() {
    let article = |record: &str| format!("Problème\r\n\n```lym\r\n{record}```\rFin");
    let (loose, canonical) =
        (article("665: 1-18\r\n"), article("[Game \"anglicorum\"]\r\n\r\n1. Red   665: 1/18\r\n"));
    let utf16 = |text: &str| {
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes))
    };
    let folder = Folder::with(utf16(&loose));
    assert_eq!(folder.run("fmt --write a.md").status, 0);
    assert_eq!(folder.bytes("a.md"), utf16(&canonical));
    let printed = Folder::with(encoding_rs::WINDOWS_1252.encode(&loose).0).run("fmt a.md");
    assert_eq!((printed.status, printed.out), (0, canonical));
}

#[test]
fn bytes_that_do_not_decode_are_named_by_their_line() {
    let run = Folder::with(b"\xc3\xa9\n\n```lym\ne1-c1 {\xe9}\n```\n").run("check a.md --lang fr");
    assert!(run.status == 2 && run.err.contains("la ligne 4 a des octets"), "{}", run.err);
}

#[test]
fn a_block_under_a_list_that_only_pandoc_knows_is_like_any_other() {
    for (item, line, column) in [
        ("a.  One\n\n    ```lym\n    d2-d5\n    ```\n", 6, 5),
        ("(@) One\n    ~~~{.lym}\n    d2-d5\n    ~~~\n", 5, 5),
        ("(@trap) One\nand two\n\n    More.\n\n    ```lym\n    d2-d5\n    ```\n", 9, 5),
        ("b) ```lym\n   d2-d5\n   ```\n", 4, 4),
        ("> iv. ```lym\n>     d2-d5\n>     ```\n", 4, 7),
    ] {
        let text = format!("Prose.\n\n{item}\nLast.\n\n```lym\nd2-d4\n```\n");
        let faulty = article(&text);
        assert_eq!((faulty.warnings(), faulty.records().count()), (&[][..], 2), "{item}");
        let report = faulty.records().next().unwrap().check();
        let at = report.first_error().unwrap().start();
        assert_eq!((at.line, at.column), (line, column), "{item}");
        assert_eq!(Folder::with(text.as_bytes()).run("check a.md").status, 1);

        let sound = article(&text.replace("d2-d5", "d2 to d4"));
        let page = sound.to_html(Options::new()).unwrap();
        assert!(page.matches("<figure").count() == 2 && page.contains("<p>Last.</p>"), "{item}");
        let drawn = sound.illustrated("a", Format::Svg, Options::new()).unwrap();
        assert!(drawn.pictures().count() == 2 && !drawn.text().contains("d2 to"), "{item}");
        let tidy = sound.rewritten(|record| record.canonical().ok()).unwrap();
        assert!(article(&tidy).records().all(|record| record.text().contains("1. d2-d4")));
    }
}

#[test]
fn literal_text_is_no_block_even_under_what_looks_like_a_list() {
    for (above, indent) in [("M. Dupont écrit :", 4), ("p. 12 has this:", 4), ("1. Type this:", 7)]
    {
        let margin = " ".repeat(indent);
        let text = format!(
            "```lym\nd2-d4\n```\n\n{above}\n\n{margin}```lym\n{margin}d2-d5\n{margin}```\n"
        );
        assert_eq!(article(&text).records().count(), 1, "{above}");
    }
}

#[test]
fn an_indented_block_that_is_not_read_or_not_closed_is_named() {
    let lines = |text: &str| {
        let article = article(&format!("```lym\nd2-d4\n```\n\n{text}"));
        article.warnings().iter().map(|warning| warning.line()).collect::<Vec<_>>()
    };
    assert_eq!(lines("a. One\n\nType this.\n\n    ```lym\n    d2-d5\n    ```\n"), [9]);
    assert_eq!(lines("b) ```lym\n   d2-d5\n"), [5]);
    assert_eq!(lines("Write ```lym``` so.\n\n````\n    ```lym\n````\n"), [0; 0]);
}

#[test]
fn the_front_matter_is_yaml() {
    let page =
        |front: &str| article(&format!("{front}\nProse.\n")).to_html(Options::new()).unwrap();
    let full = page(
        "\n---\n# A draft\nlang: fr # or en\ntitle: \"Deux\n  jeux \\u00e9\" # short\nother:\n  title: No\n\
         author:\n- name: Pie\n  affiliation: Nid\n- Hibou\nabstract: >\n  One\n  # line\n...",
    );
    for part in ["lang=\"fr\"", "<title>Deux jeux é<", "> Pie, Hibou<", "> One # line<"] {
        assert!(full.contains(part), "{part}");
    }
    assert!(!full.contains("A draft"));
    assert!(page("---\ntitle: Le jeu : ses règles\n---").contains("<title>Le jeu : ses règles<"));
}

#[test]
fn a_block_gives_its_id_to_its_figures_and_may_print_its_moves() {
    let article = article(
        "```{.lym #fig:run .moves width=6cm}\n{A *race*.}\n665: 1/18 {diagram: Far.} {Bold.}\n\
         661: 24/11 (or 661: 24/18* 24/17) 111: 1/4 {diagram}\n222: 24/18*\n```\n",
    );
    let illustrated = article.illustrated("a", Format::Svg, Options::new()).unwrap();
    snapbox::Assert::new().normalize_paths(false).eq(
        illustrated.text().replace('\u{a0}', " "),
        r"*A \*race\*.* **1. Red 665: 1/18** *Bold.*

![Far.](a-diagram-1.svg [..]){#fig:run width=6cm}

**2. White 661: 24/11** (2. White 661: 24/18\* 24/17) **3. Red 111: 1/4**

![3. Red 111: 1/4](a-diagram-2.svg [..]){#fig:run-2 width=6cm}

**4. White 222: 24/18\***
",
    );
    assert!(article.to_html(Options::new()).unwrap().contains("665: 1/18</strong> <em>Bold.</em>"));
}

#[test]
fn a_bare_board_has_the_men_and_the_authors_marks_alone() {
    let picture = |info: &str| {
        let article = article(&format!("```{info}\n665: 1/18 {{arrow: 24/18}}\n```\n"));
        let illustrated = article.illustrated("a", Format::Svg, Options::new()).unwrap();
        String::from_utf8(illustrated.pictures().next().unwrap().1.to_vec()).unwrap()
    };
    for info in ["lym bare", "{.lym .nu}"] {
        let bare = picture(info);
        assert_eq!((bare.matches("class=\"arrow\"").count(), bare.contains("<tspan")), (1, false));
    }
    assert!(picture("lym title=\"a bare board\"").contains("White to play"));
}
