//! Declares the objects that make up most of a record: turns, steps and places.
//!
//! `#[serde(flatten)]` keeps the unknown fields of the others, but is too slow for these.

/// A struct that is read as one with `#[derive(Deserialize)]` would be, and has a field `unknown`.
/// The field that it `requires` must be there, and the others have their defaults.
macro_rules! object {
    (
        $(#[$doc:meta])*
        struct $name:ident { $($field:ident: $kind:ty),+ $(,)? } $(requires $required:ident)?
    ) => {
        $(#[$doc])*
        #[derive(Default)]
        pub(super) struct $name {
            $(pub(super) $field: $kind,)+
            pub(super) unknown: Option<Box<Unknown>>,
        }

        impl<'de> Deserialize<'de> for $name {
            #[inline]
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                #[derive(Deserialize)]
                #[serde(field_identifier)]
                #[expect(non_camel_case_types, reason = "they are the names of the fields")]
                enum Key { $($field,)+ Other(Box<str>) }

                #[derive(Default)]
                struct Seen { $($field: bool),+ }

                impl<'de> de::Visitor<'de> for Seen {
                    type Value = $name;

                    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                        f.write_str("an object")
                    }

                    #[inline]
                    fn visit_map<A: de::MapAccess<'de>>(mut self, mut map: A) -> Result<$name, A::Error> {
                        let mut object = $name::default();
                        while let Some(key) = map.next_key()? {
                            match key {
                                $(Key::$field if self.$field => {
                                    return Err(de::Error::duplicate_field(stringify!($field)));
                                })+
                                $(Key::$field => (object.$field, self.$field) = (map.next_value()?, true),)+
                                Key::Other(name) => {
                                    let unknown = object.unknown.get_or_insert_default();
                                    unknown.insert(name.into(), map.next_value()?);
                                }
                            }
                        }
                        $(if !self.$required {
                            return Err(de::Error::missing_field(stringify!($required)));
                        })?
                        Ok(object)
                    }
                }

                deserializer.deserialize_map(Seen::default())
            }
        }
    };
}

pub(super) use object;
