-- | Stands in for hspec's runner, whose settings make no difference here.
module Test.Hspec.Runner (Spec, Config (..), defaultConfig, hspec, hspecWith) where

import Test.Hspec (Spec, hspec)

data Config = Config
  { configFailFast :: Bool
  , configFastFail :: Bool
  , configRandomize :: Bool
  , configPrintCpuTime :: Bool
  , configQuickCheckSeed :: Maybe Integer
  , configQuickCheckMaxSuccess :: Maybe Int
  }

defaultConfig :: Config
defaultConfig = Config False False False False Nothing Nothing

hspecWith :: Config -> Spec -> IO ()
hspecWith _ = hspec
