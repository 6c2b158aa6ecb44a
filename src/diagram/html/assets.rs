//! The style sheet and the script.

pub(super) const STYLE: &str = concat!(
    include_str!("style/base.css"),
    include_str!("style/record.css"),
    include_str!("style/viewer.css"),
    include_str!("style/layout.css"),
    include_str!("style/print.css"),
);

/// The files make one module, so each sees what the others export.
pub(super) const SCRIPT: &str = concat!(
    include_str!("script/steps.js"),
    include_str!("script/viewer.js"),
    include_str!("script/address.js"),
    include_str!("script/keys.js"),
    include_str!("script/main.js"),
);
