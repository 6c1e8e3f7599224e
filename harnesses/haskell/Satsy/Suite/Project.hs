-- | Loads a text of the subject, and the test files against it.
module Satsy.Suite.Project
  ( Project (..)
  , Listed
  , openProject
  , written
  , loadWith
  , moduleAt
  , nameOfModuleAt
  , enter
  , listTests
  ) where

import Control.Monad (join)
import Control.Monad.IO.Class (liftIO)
import Data.Char (isAlphaNum, isUpper)
import Data.IORef
import Data.List (find, inits, isPrefixOf, isSuffixOf, nub, tails)
import GHC
import Satsy.Loading
import System.Directory (createDirectoryIfMissing)
import System.FilePath
import Unsafe.Coerce (unsafeCoerce)

data Project = Project
  { standIns :: FilePath
  , subject :: FilePath
  , versions :: IORef Int
  , kept :: IORef [FilePath]
  -- ^ The worker's own modules that have been needed, which GHC would otherwise forget.
  }

-- | As in @Satsy.Testing@.
type Listed = (String, Int, Bool, IO (Maybe String))

-- | From the worker's folder, that of the sources, the subject and all the files.
openProject :: FilePath -> FilePath -> FilePath -> [FilePath] -> Ghc Project
openProject home sources file files = do
  let manifests = filter (\name -> any (`isSuffixOf` name) ["package.yaml", ".cabal"]) files
      folders = nub (concatMap (map joinPath . init . inits . splitDirectories) files)
  named <- liftIO (concatMap extensionsIn <$> traverse (readWhole . (sources </>)) manifests)
  prepareStrictly named
  searchIn ((home </> "stand-ins") : home : map (sources </>) folders)
  liftIO (Project (home </> "stand-ins") (sources </> file -<.> "hs") <$> newIORef 0 <*> newIORef [])

-- | The names after each @default-extensions@, up to the next key.
extensionsIn :: String -> [String]
extensionsIn manifest = concat [names rest | key : rest <- tails tokens, key == "default-extensions:"]
  where
    tokens = concatMap (takeWhile (not . isComment) . words . map blank) (lines manifest)
    isComment token = any (`isPrefixOf` token) ["#", "--"]
    blank letter = if letter `elem` ",[]\"'" then ' ' else letter
    names = takeWhile (\name -> all isAlphaNum name && all isUpper (take 1 name)) . filter (/= "-")

-- | Saves a text under a new path, since GHC tells versions apart by their times, which are coarse.
written :: Project -> FilePath -> String -> Ghc FilePath
written project name content = liftIO $ do
  version <- atomicModifyIORef' (versions project) (\count -> (count + 1, count))
  let path = "texts" </> show (version `mod` 64) </> takeFileName name
  createDirectoryIfMissing True (takeDirectory path)
  path <$ writeFile path content

-- | Loads these files, and these modules of the stand-ins. Gives the first message if that fails.
loadWith :: Project -> [String] -> [FilePath] -> Ghc (Maybe String)
loadWith project modules files = do
  let paths = [standIns project </> "Satsy" </> name <.> "hs" | name <- modules]
  liftIO (modifyIORef (kept project) (nub . (++ paths)))
  liftIO (readIORef (kept project)) >>= loadExactly . (++ files)

moduleAt :: FilePath -> Ghc (Maybe ModSummary)
moduleAt path = find isThere . mgModSummaries <$> getModuleGraph
  where
    isThere = maybe False (equalFilePath path) . ml_hs_file . ms_location

nameOfModuleAt :: FilePath -> Ghc String
nameOfModuleAt path = maybe "" (moduleNameString . ms_mod_name) <$> moduleAt path

-- | Puts all of a loaded file's names in scope, and these modules' qualified ones.
enter :: FilePath -> [String] -> Ghc ()
enter path modules = do
  inside <- maybe [] (pure . IIModule . ms_mod_name) <$> moduleAt path
  imports <- traverse (parseImportDecl . ("import qualified " ++)) ("Prelude" : modules)
  setContext (inside ++ map IIDecl imports)

-- | The action that lists the tests of a file that is loaded.
listTests :: FilePath -> Ghc (Maybe (IO [Listed]))
listTests path = do
  loaded <- map (moduleNameString . ms_mod_name) . mgModSummaries <$> getModuleGraph
  let runners = filter (`elem` loaded) ["Test.Hspec", "Test.HUnit", "Test.Tasty"]
  fmap join . attempt $ enter path ("Satsy.Testing" : runners) >> firstOf entries
  where
    entries = ["main", "Test.Hspec.hspec spec", "Test.HUnit.runTestTT tests", "Test.Tasty.defaultMain tests"]
    firstOf [] = pure Nothing
    firstOf (entry : rest) =
      attempt (compileExpr ("Satsy.Testing.collecting (" ++ entry ++ ")"))
        >>= maybe (firstOf rest) (pure . Just . unsafeCoerce)
