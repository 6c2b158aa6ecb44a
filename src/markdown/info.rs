//! What follows the opening fence of a block: `lym bare`, or pandoc's `{.lym #fig:one .moves}`.

/// What a block of `lym` asks for. Words that are not known are left to other programs.
#[derive(Clone, Debug, Default)]
pub(super) struct Info {
    id: Option<String>,
    /// Such as `width=6cm`, for pandoc.
    pub(super) sizes: Vec<String>,
    pub(super) is_bare: bool,
    pub(super) has_moves: bool,
}

impl Info {
    /// `None` if the block is not of `lym`.
    pub(super) fn of(text: &str) -> Option<Self> {
        let mut is_quoted = false;
        let words = text.split(|sign| {
            is_quoted ^= sign == '"';
            !is_quoted && matches!(sign, ' ' | '\t' | ',' | '{' | '}')
        });
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let is_lym = match text.trim_start().starts_with('{') {
            true => words.iter().any(|word| word.eq_ignore_ascii_case(".lym")),
            false => words.first()?.eq_ignore_ascii_case("lym"),
        };
        let has = |names: [&str; 2]| {
            let mut classes = words.iter().map(|word| word.trim_start_matches('.'));
            classes.any(|class| names.iter().any(|name| class.eq_ignore_ascii_case(name)))
        };
        let is_size = |word: &&&str| word.starts_with("width=") || word.starts_with("height=");
        is_lym.then(|| Self {
            id: words.iter().find_map(|word| word.strip_prefix('#')).map(str::to_owned),
            sizes: words.iter().filter(is_size).map(|&word| word.to_owned()).collect(),
            is_bare: has(["bare", "nu"]),
            has_moves: has(["moves", "coups"]),
        })
    }

    /// The id of the block's figure with this number, from 1.
    pub(super) fn id(&self, number: usize) -> Option<String> {
        let id = self.id.as_ref().filter(|id| !id.is_empty())?;
        Some(if number == 1 { id.clone() } else { format!("{id}-{number}") })
    }
}

/// Whether the line is the opening fence of a block of `lym`, however far it is indented.
pub(super) fn opens_lym(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '>']).trim_end();
    let info = line.trim_start_matches(['`', '~']);
    line.len() - info.len() >= 3 && Info::of(info).is_some()
}
