-- | Stands in for Hspec's runner.
module Test.Hspec.Runner where

import Test.Hspec (Spec)

newtype Config = Config {configFailFast :: Bool}

defaultConfig :: Config
defaultConfig = Config False

hspecWith :: Config -> Spec -> IO ()
hspecWith _ = id
