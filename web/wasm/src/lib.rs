//! The binding of `lympold::workbench` for a web page. The library's types convert themselves, so
//! this only names its functions, and throws each refusal as a string in the page's language.

use std::cell::RefCell;
use std::ops::ControlFlow;

use js_sys::Function;
use lympold::solver::Budget;
use lympold::workbench::{
    self, Answer, Change, Decoded, Edit, Focus, Format, Job, ListedExample, Listing, Origin, Scope,
    Season, Spreadsheet, View,
};
use lympold::{Command, DefaultTags, Game, Language, Record};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

/// What a phone's browser can spare for a search.
const MEMORY: usize = 500_000_000;

/// An `Err` is thrown: a string for a refusal, and an `Error` for a fault of the program.
type Thrown<T> = Result<T, JsValue>;

thread_local! {
    /// A budget's watcher must be `Send`, and a function of the page is not.
    static REPORT: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// It never changes: the page makes a new one on each key, and frees the old.
#[wasm_bindgen]
pub struct Text {
    text: workbench::Text,
    language: Language,
}

#[wasm_bindgen]
impl Text {
    #[wasm_bindgen(constructor)]
    pub fn new(text: String, language: Ts<Language>) -> Thrown<Text> {
        let language = read(&language)?;
        Ok(Self { text: workbench::Text::new(text, language), language })
    }

    pub fn listings(&self, origins: Vec<Ts<Origin>>) -> Thrown<Vec<Ts<Listing>>> {
        self.text.listings(&read_all(&origins)?).into_iter().map(write).collect()
    }

    pub fn season(&self) -> Thrown<Ts<Season>> {
        write(self.text.season())
    }

    pub fn csv(
        &self,
        sheet: Ts<Spreadsheet>,
        file: &str,
        origins: Vec<Ts<Origin>>,
    ) -> Thrown<Vec<u8>> {
        self.text
            .csv(read(&sheet)?, file, &read_all(&origins)?)
            .map_err(|error| JsError::from(error).into())
    }

    pub fn view(&self, focus: Ts<Focus>) -> Thrown<Ts<View>> {
        write(self.text.view(&read(&focus)?))
    }

    pub fn run(&self, focus: Ts<Focus>, command: Ts<Command>) -> Thrown<Ts<Change>> {
        write(or_refuse(self.text.run(&read(&focus)?, &read(&command)?), self.language)?)
    }

    pub fn sketch(&self, focus: Ts<Focus>) -> Thrown<String> {
        or_refuse(self.text.sketch(&read(&focus)?), self.language)
    }

    pub fn export(&self, focus: Ts<Focus>, format: Ts<Format>, scope: Ts<Scope>) -> Thrown<String> {
        or_refuse(self.text.export(&read(&focus)?, read(&format)?, read(&scope)?), self.language)
    }

    /// `report` is told the positions that are done, or the turns and their total. A search stops,
    /// and gives its best so far, unless that returns true.
    pub fn work(
        &self,
        focus: Ts<Focus>,
        job: Ts<Job>,
        #[wasm_bindgen(unchecked_param_type = "(done: number, total?: number) => boolean")]
        report: Function,
    ) -> Thrown<Ts<Answer>> {
        REPORT.set(Some(report));
        let budget = Budget::default().memory(MEMORY).on_progress(|done| tell(done as f64, None));
        let progress = |done, total| _ = tell(done as f64, Some(total));
        let answer = self.text.work(&read(&focus)?, read(&job)?, &budget, progress);
        write(or_refuse(answer, self.language)?)
    }
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8], name: &str, language: Ts<Language>) -> Thrown<Ts<Decoded>> {
    let language = read(&language)?;
    write(or_refuse(Decoded::new(bytes, name, language), language)?)
}

/// The name of each file, and its decoded text.
#[derive(Deserialize, Tsify)]
pub struct Files(Vec<(String, String)>);

#[wasm_bindgen]
pub fn gather(files: Ts<Files>, language: Ts<Language>) -> Thrown<Ts<Decoded>> {
    let language = read(&language)?;
    write(or_refuse(Decoded::gathered(&read(&files)?.0, language), language)?)
}

#[wasm_bindgen]
pub fn save(opened: &[u8], edits: Vec<Ts<Edit>>, text: &str) -> Thrown<Vec<u8>> {
    Ok(workbench::save(opened, &read_all(&edits)?, text))
}

#[wasm_bindgen(js_name = mostBytes)]
pub fn most_bytes() -> usize {
    workbench::Text::MOST_BYTES
}

#[wasm_bindgen]
pub fn examples(language: Ts<Language>) -> Thrown<Vec<Ts<ListedExample>>> {
    ListedExample::all(read(&language)?).map(write).collect()
}

/// Names and values, as for `--tag`.
#[derive(Deserialize, Tsify)]
pub struct Tags(Vec<(String, String)>);

/// The text of a new record.
#[wasm_bindgen]
pub fn opening(game: Ts<Game>, tags: Ts<Tags>, language: Ts<Language>) -> Thrown<String> {
    let (game, mut defaults) = (read(&game)?, DefaultTags::new());
    let added = read(&tags)?.0.iter().try_for_each(|(name, value)| defaults.add(name, value));
    let record = added.and_then(|()| Record::opening(game, &defaults));
    Ok(or_refuse(record, read(&language)?)?.text().into())
}

fn tell(done: f64, total: Option<usize>) -> ControlFlow<()> {
    let call = |report: &Function| report.call2(&JsValue::NULL, &done.into(), &total.into()).ok();
    match REPORT.with_borrow(|report| call(report.as_ref()?)?.as_bool()) {
        Some(true) => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    }
}

fn read<T: Tsify<JsType: Clone> + for<'de> Deserialize<'de>>(value: &Ts<T>) -> Thrown<T> {
    value.to_rust().map_err(|error| JsError::from(error).into())
}

fn read_all<T: Tsify<JsType: Clone> + for<'de> Deserialize<'de>>(
    values: &[Ts<T>],
) -> Thrown<Vec<T>> {
    values.iter().map(read).collect()
}

fn write<T: Tsify + Serialize>(value: T) -> Thrown<Ts<T>> {
    value.into_ts().map_err(|error| JsError::from(error).into())
}

fn or_refuse<T>(result: Result<T, lympold::Error>, language: Language) -> Thrown<T> {
    result.map_err(|error| error.explain(language).into())
}
