# A model that defines a function cannot use it, nor one that is built on it.
- ignore: {name: "Use <$>", within: Control.Applicative}
- ignore: {name: ["Use <&>", "Use fmap", "Use void"], within: Control.Monad}
- ignore: {name: ["Use bimap", "Use first"], within: Data.Bifunctor}
- ignore: {name: "Use fold", within: Data.Foldable}
- ignore: {name: ["Use sequenceA", "Use traverse"], within: Data.Traversable}
- ignore: {name: ["Use /=", "Use ==", "Use >="], within: Satsy.Classes}
- ignore: {name: "Use map", within: Satsy.Enum}
- ignore: {name: ["Use logBase", "Use tan"], within: Satsy.Float}
- ignore: {name: ["Use foldl", "Use splitAt"], within: Satsy.List}
- ignore: {name: ["Use -", "Use negate"], within: Satsy.Num}

# These would change how lazy a model is, or which instance it asks.
- ignore: {name: "Use first", within: Control.Monad.Trans.State.Strict}
- ignore: {name: "Redundant compare", within: Satsy.Map}
