//! Values and refusals on their way to the page, and values from it.

use lympold::{Error, Language};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

/// An `Err` is thrown: a string for a refusal, and an `Error` for a fault of the program.
pub(crate) type Thrown<T> = Result<T, JsValue>;

pub(crate) fn refusal(language: Language) -> impl Fn(Error) -> JsValue {
    move |error| error.explain(language).into()
}

pub(crate) fn read<T>(value: &Ts<T>) -> Thrown<T>
where
    T: Tsify<JsType: Clone> + DeserializeOwned,
{
    value.to_rust().map_err(broken)
}

pub(crate) fn write<T: Tsify + Serialize>(value: T) -> Thrown<Ts<T>> {
    value.into_ts().map_err(broken)
}

fn broken(error: tsify::Error) -> JsValue {
    wasm_bindgen::JsError::from(error).into()
}
