{-# LANGUAGE CPP #-}

-- | Has GHC interpret a file with all that it imports, mending what does not compile.
module Satsy.Loading
  ( prepare
  , prepareStrictly
  , searchIn
  , loadMending
  , loadExactly
  , attempt
  , compileCall
  , readWhole
  ) where

import Control.Monad (filterM, void)
import Control.Monad.IO.Class (liftIO)
import Data.Char (isDigit)
import Data.List (isInfixOf, stripPrefix, tails)
import Data.Map (Map)
import qualified Data.Map as Map
import Data.Maybe (mapMaybe)
import GHC
import GHC.IO.Handle (hDuplicate, hDuplicateTo)
import Satsy.Foreign (withoutStubs)
import Satsy.Mending (Fault (..), mend, withoutSplices)
import System.Directory (createDirectoryIfMissing, doesFileExist)
import System.FilePath (dropDrive, takeDirectory, takeFileName, (</>))
import System.IO

-- | The files that GHC is told of: for each original, the one to read in its place.
type Files = Map FilePath FilePath

-- | Extensions that a project may turn on for all its files, and that alter no other program.
leniencies :: [String]
leniencies =
  ["-fdefer-type-errors"]
    ++ map ("-X" ++) (words "BangPatterns FlexibleContexts FlexibleInstances InstanceSigs LambdaCase")
    ++ map ("-X" ++) (words "MultiWayIf NamedFieldPuns NumericUnderscores RecordWildCards TupleSections")
    ++ map ("-X" ++) (words "TypeApplications ViewPatterns")

flags :: [String]
flags = ["-v0", "-w", "-fbyte-code", "-fno-diagnostics-show-caret", "-main-is", "Satsy.Absent"]

-- | For the expression of a call, whose type errors mean that another is to be tried.
promptFlags :: [String]
promptFlags =
  ["-fno-defer-type-errors", "-XExtendedDefaultRules", "-XDeriveGeneric", "-XStandaloneDeriving"]
    ++ ["-XTypeApplications", "-XFlexibleContexts"]

prepare :: Ghc ()
prepare = prepareWith leniencies

-- | For code that must compile as it would in its project, which turns on these extensions.
prepareStrictly :: [String] -> Ghc ()
prepareStrictly = prepareWith . map ("-X" ++)

prepareWith :: [String] -> Ghc ()
prepareWith added = do
  current <- getSessionDynFlags
  withFlags (flags ++ added) (withoutStubs current {ghcLink = LinkInMemory}) >>= void . setSessionDynFlags
  getSessionDynFlags >>= withFlags promptFlags >>= setInteractiveDynFlags

-- | Looks for imports in these folders from now on.
searchIn :: [FilePath] -> Ghc ()
searchIn folders = do
  current <- getSessionDynFlags
  void (setProgramDynFlags current {importPaths = folders})

withFlags :: [String] -> DynFlags -> Ghc DynFlags
withFlags added current = do
#if __GLASGOW_HASKELL__ >= 902
  logger <- getLogger
  (changed, _, _) <- parseDynamicFlags logger current (map noLoc added)
#else
  (changed, _, _) <- parseDynamicFlags current (map noLoc added)
#endif
  pure changed

targetOf :: FilePath -> Ghc Target
#if __GLASGOW_HASKELL__ >= 904
targetOf path = guessTarget path Nothing Nothing
#else
targetOf path = guessTarget path Nothing
#endif

-- | Loads these files and forgets all others. Fails if no mending helps.
loadMending :: Bool -> [FilePath] -> Ghc Bool
loadMending alone paths = do
  revised <- liftIO (traverse (\path -> revise files path withoutSplices) (filter (const alone) paths))
  go (100 :: Int) (merged files revised)
  where
    files = Map.fromList (zip paths paths)
    go 0 _ = pure False
    go rounds current = faultsOf current >>= maybe (pure True) (retry rounds current)
    retry rounds current places = do
      revised <- liftIO (traverse (mendAt current) (Map.toList places))
      if all null revised then pure False else go (rounds - 1) (merged current revised)
    mendAt current (path, faults) = revise current (originalOf current path) (mend faults)
    merged = foldr (maybe id (uncurry Map.insert))

originalOf :: Files -> FilePath -> FilePath
originalOf files path = last (path : [original | (original, copy) <- Map.toList files, copy == path])

-- | Writes a changed copy of a file, unless that changes nothing. Each copy has a new name, since
-- GHC tells versions apart by their times, which are coarse.
revise :: Files -> FilePath -> (String -> String) -> IO (Maybe (FilePath, FilePath))
revise files original change = do
  let latest = Map.findWithDefault original original files
      copy = "mended" </> dropDrive latest
  before <- readWhole latest
  if lines (change before) == lines before
    then pure Nothing
    else do
      createDirectoryIfMissing True (takeDirectory copy)
      writeFile copy (change before)
      pure (Just (original, copy))

-- | Loads these files as they are. Gives GHC's first message if that fails.
loadExactly :: [FilePath] -> Ghc (Maybe String)
loadExactly paths = faultsOf (Map.fromList (zip paths paths)) >>= traverse (const (liftIO firstMessage))
  where
    firstMessage = shortened . words . unlines . takeWhile (not . null) . dropWhile null . lines <$> readWhole "errors"
    -- What follows "Use" is advice on GHC's flags.
    shortened said = take 200 (unwords (map takeFileName (take 1 said) ++ takeWhile (/= "Use") (drop 1 said)))

-- | The lines of each file that GHC rejects, or 'Nothing' if all is loaded.
faultsOf :: Files -> Ghc (Maybe (Map FilePath [Fault]))
faultsOf files = do
  original <- liftIO (hDuplicate stderr <* withFile "errors" WriteMode (`hDuplicateTo` stderr))
  traverse targetOf (Map.elems files) >>= setTargets
  outcome <- handleSourceError (\failure -> Failed <$ printException failure) (load LoadAllTargets)
  liftIO $ do
    hFlush stderr >> hDuplicateTo original stderr >> hClose original
    places <- readWhole "errors" >>= filterM (doesFileExist . fst) . mapMaybe placeOf . tails . lines
    pure (if succeeded outcome then Nothing else Just (Map.fromListWith (++) places))

-- | Reads a message that starts with a line such as @A.hs:3:14: error:@.
placeOf :: [String] -> Maybe (FilePath, [Fault])
placeOf [] = Nothing
placeOf message@(line : _)
  | " error" `isInfixOf` line = go "" line
  | otherwise = Nothing
  where
    fault = if any ("incorrect indentation" `isInfixOf`) (take 2 message) then Before else At
    go seen rest = case (span isDigit <$> stripPrefix ".hs:" rest, rest) of
      (Just (digits@(_ : _), _), _) -> Just (reverse seen ++ ".hs", [fault (read digits)])
      (_, next : after) -> go (next : seen) after
      _ -> Nothing

readWhole :: FilePath -> IO String
readWhole path = readFile path >>= \content -> length content `seq` pure content

-- | 'Nothing' if the code does not compile.
attempt :: Ghc a -> Ghc (Maybe a)
attempt action = handleSourceError (const (pure Nothing)) (Just <$> action)

-- | GHC checks an expression under the flags of the program, and not under those of the prompt.
compileCall :: String -> Ghc (Maybe HValue)
compileCall code = do
  program <- getProgramDynFlags
  void (withFlags promptFlags program >>= setProgramDynFlags)
  attempt (compileExpr code) <* setProgramDynFlags program
