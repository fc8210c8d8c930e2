//! The languages, and their catalogues.

use crate::message::{Kind, Message};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use std::sync::OnceLock;

macro_rules! languages {
    ($($(#[$note:meta])* $name:ident = $tag:literal $(+ $more:literal)*,)*) => {
        /// A language that messages are written in.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Lang {
            $($(#[$note])* $name,)*
        }

        impl Lang {
            /// Every language.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Its BCP 47 tag, which names its folder in `locales/`.
            pub const fn tag(self) -> &'static str {
                match self {
                    $(Self::$name => $tag,)*
                }
            }

            /// In the order of look-up, so that the help is parsed only when it is wanted.
            fn catalogues(self) -> &'static [Catalogue] {
                match self {
                    $(Self::$name => catalogues!($tag: "words" "api" $($more)*),)*
                }
            }
        }
    };
}

macro_rules! catalogues {
    ($tag:literal: $($file:literal)*) => {{
        static FILES: [Catalogue; [$($file),*].len()] = [$(Catalogue {
            source: include_str!(concat!("../locales/", $tag, "/", $file, ".ftl")),
            parsed: OnceLock::new(),
        }),*];
        &FILES
    }};
}

languages! {
    /** English. */ #[default] En = "en" + "cli" + "help",
    /** Simplified Chinese. */ Zh = "zh" + "cli" + "help",
    /** Traditional Chinese, in Taiwan's terms. */ ZhTw = "zh-TW",
    /** Japanese. */ Ja = "ja",
    /** Korean. */ Ko = "ko",
    /** Russian. */ Ru = "ru",
    /** Vietnamese. */ Vi = "vi",
}

/// One file of one language.
struct Catalogue {
    source: &'static str,
    parsed: OnceLock<FluentBundle<FluentResource>>,
}

impl Catalogue {
    fn bundle(&self, lang: Lang) -> &FluentBundle<FluentResource> {
        self.parsed.get_or_init(|| {
            let locale = lang.tag().parse().expect("the tags are well formed");
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            // Terminals show the marks, and they would be copied along with moves.
            bundle.set_use_isolating(false);
            // The tests refuse a file with errors; its other entries would still be good.
            let resource = FluentResource::try_new(self.source.replace('\r', ""));
            bundle.add_resource_overriding(resource.unwrap_or_else(|(good, _)| good));
            bundle
        })
    }
}

impl Lang {
    /// The languages that have the command line's texts too.
    pub const COMMAND_LINE: &[Self] = &[Self::En, Self::Zh];

    /// The language of a tag or a locale's name, such as `ja`, `zh-Hant` or `en_GB.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.trim().to_ascii_lowercase();
        let mut parts = tag.split(['-', '_', '.', '@']);
        // A script comes before the region, and so overrules it.
        match (parts.next()?, parts.next()) {
            ("zh", Some("hant" | "tw" | "hk" | "mo")) => Some(Self::ZhTw),
            (language, _) => Self::ALL.iter().copied().find(|lang| lang.tag() == language),
        }
    }

    /// The nearest of [`Self::COMMAND_LINE`], so that no output mixes two languages.
    #[must_use]
    pub const fn for_command_line(self) -> Self {
        match self {
            Self::Zh | Self::ZhTw => Self::Zh,
            _ => Self::En,
        }
    }

    /// `message` in this language, or in English as far as that lacks a text.
    pub fn say(self, message: &Message) -> String {
        match &message.0 {
            Kind::Text(text) => text.clone(),
            Kind::Number(number) => number.to_string(),
            Kind::Name { usual, in_characters } => {
                in_characters.iter().find(|it| it.0 == self).map_or(&usual[..], |it| it.1).into()
            }
            Kind::Joined { separator, items } => {
                let items: Vec<_> = items.iter().map(|item| self.say(item)).collect();
                items.join(&self.say(separator))
            }
            Kind::Entry { id, variables } => {
                let mut arguments = FluentArgs::with_capacity(variables.len());
                for (name, value) in variables {
                    arguments.set(*name, self.value(value));
                }
                let text = self.format(id, &arguments);
                text.or_else(|| Self::En.format(id, &arguments)).unwrap_or_else(|| id.to_string())
            }
        }
    }

    /// Whether this language itself has a text for `id`.
    pub fn has(self, id: &str) -> bool {
        self.catalogues().iter().any(|file| file.bundle(self).has_message(id))
    }

    fn value(self, value: &Message) -> FluentValue<'static> {
        match value.0 {
            // Fluent's numbers are doubles, which would round larger ones.
            Kind::Number(number) if number.abs() < 1 << f64::MANTISSA_DIGITS => number.into(),
            _ => self.say(value).into(),
        }
    }

    fn format(self, id: &str, arguments: &FluentArgs) -> Option<String> {
        self.catalogues().iter().find_map(|file| {
            let bundle = file.bundle(self);
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
        })
    }
}
