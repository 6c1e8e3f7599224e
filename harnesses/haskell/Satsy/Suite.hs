-- | Answers the verbs for test suites.
module Satsy.Suite (Suite, collect, tryText, apply) where

import Control.DeepSeq (force)
import Control.Exception (evaluate)
import Control.Monad.IO.Class (liftIO)
import Data.Function (on)
import Data.List (groupBy, isInfixOf)
import Data.Maybe (fromMaybe, listToMaybe, mapMaybe)
import Data.Tree (Tree (Node), subForest)
import GHC
import Satsy.Calling (Reply, ready, reply, unsupported)
import Satsy.Loading (readWhole)
import Satsy.Suite.Plainly
import Satsy.Suite.Project
import Satsy.Suite.Verdicts
import Satsy.Value
import System.FilePath (takeFileName, (-<.>), (</>))

-- | With the file of each test, and its position among those of that file.
data Suite = Suite Project [(FilePath, Int)]

data Attempt = Attempt {file :: FilePath, position :: Int, allowed :: Integer}

-- | For a main action to enrol its tests.
listingSteps :: Integer
listingSteps = 100000000

-- | From the worker's folder, that of the sources, and the parts of the request.
collect :: FilePath -> FilePath -> [Value] -> Ghc (Reply, Maybe Suite)
collect home sources [Node ('"' : name) _, tests, files] = do
  project <- openProject home sources name (texts files)
  found <- traverse (\test -> entries project test (sources </> test -<.> "hs")) (texts tests)
  let places = [(sources </> test -<.> "hs", at) | (test, its) <- zip (texts tests) found, at <- [0 .. length its - 1]]
  pure (ready (list (concat found)), Just (Suite project places))
  where
    texts = mapMaybe textOf . subForest
collect _ _ _ = pure (unsupported "a request that cannot be met", Nothing)

entries :: Project -> FilePath -> FilePath -> Ghc [Value]
entries project name path = do
  isDriver <- liftIO (("hspec-discover" `isInfixOf`) <$> readWhole path)
  if isDriver then pure [] else loadWith project ["Testing"] [subject project, path] >>= maybe listed broken
  where
    broken complaint = pure (unread ("a file that does not compile: " ++ complaint))
    unread reason = [list [text (takeFileName name), text name, integer 1, truth False, text reason]]
    entry (title, line, isDisabled, _) = list [text (take 200 title), text name, integer (toInteger line), truth isDisabled, nothing]
    listed = do
      tests <- testsIn path
      found <- liftIO (limited listingSteps (evaluate (force (map entry tests))))
      pure (if maybe True null found then unread "a file whose tests cannot be listed" else fromMaybe [] found)

testsIn :: FilePath -> Ghc [Listed]
testsIn path = listTests path >>= maybe (pure []) (fmap (fromMaybe []) . liftIO . limited listingSteps . spine)
  where
    spine action = action >>= \tests -> tests <$ evaluate (length tests)

tryText :: Suite -> [Value] -> Ghc Reply
tryText (Suite project places) [Node ('"' : source) _, wanted, stops, _, calls] = do
  path <- written project (subject project) source
  let go [] = pure (Right [])
      go (batch : rest) = runBatch project path source (stops == truth True) (calls == truth True) batch >>= either (pure . Left) (onward rest)
      onward rest results
        | stops == truth True && any (isAgainst . fst) results = pure (Right results)
        | otherwise = fmap (results ++) <$> go rest
  outcome <- if null attempts then maybe (Right []) Left <$> loadWith project [] [path] else go (groupBy ((==) `on` file) attempts)
  pure (either (reply "broken" . text) (reply "tried" . list . map encoded) outcome)
  where
    attempts = [uncurry Attempt (places !! fromInteger number) most | Node _ [Node ('i' : a) _, Node ('i' : b) _] <- subForest wanted, let (number, most) = (read a, read b)]
    encoded (result, made) = list [text (verdict result), maybe nothing text (message result), integer (steps result), nothing, list made]
tryText _ _ = pure (unsupported "a request that cannot be met")

-- | Runs tests of one file. Each file may be a main module, so they are loaded one at a time.
runBatch :: Project -> FilePath -> String -> Bool -> Bool -> [Attempt] -> Ghc (Either String [(Result, [Value])])
runBatch _ _ _ _ _ [] = pure (Right [])
runBatch project path source stops wantsCalls batch@(first : _) =
  loadWith project ["Testing"] [path, file first] >>= maybe (Right <$> run) (pure . Left)
  where
    run = do
      results <- testsIn (file first) >>= liftIO . judgeAll stops batch
      owner <- maybe "" (moduleNameString . ms_mod_name) <$> moduleAt path
      made <- if wantsCalls then watchAll project owner source (file first) (take (length results) batch) else pure []
      pure (zip results (made ++ repeat []))

judgeAll :: Bool -> [Attempt] -> [Listed] -> IO [Result]
judgeAll _ [] _ = pure []
judgeAll stops (attempt : rest) tests = do
  result <- judge (allowed attempt) (actionOf attempt tests)
  (result :) <$> if stops && isAgainst result then pure [] else judgeAll stops rest tests

watchAll :: Project -> String -> String -> FilePath -> [Attempt] -> Ghc [[Value]]
watchAll project owner source path batch = liftIO (readWhole path) >>= loadWatched project owner source path >>= maybe (pure []) watch
  where
    watch (copy, reading) = do
      tests <- testsIn copy
      liftIO (traverse (\attempt -> callsOf (allowed attempt) (reading (actionOf attempt tests))) batch)

actionOf :: Attempt -> [Listed] -> IO (Maybe String)
actionOf attempt tests = case listToMaybe (drop (position attempt) tests) of
  Just (_, _, _, action) -> action
  Nothing -> fail "the test is no longer listed"

apply :: Suite -> [Value] -> Ghc Reply
apply (Suite project _) [Node ('"' : source) _, _, Node ('"' : name) _, inputs, Node ('i' : digits) _] = do
  path <- written project (subject project) source
  loadWith project ["Watching"] [path] >>= maybe (functionOf path source name >>= maybe refuse callAll) (pure . reply "broken" . text)
  where
    refuse = pure (unsupported "code that does not compile at plain types")
    callAll function = liftIO (reply "applied" . list <$> traverse (outcomeOf (read digits) function) calls)
    calls = [subForest arguments | Node _ [_, arguments] <- subForest inputs]
apply _ _ = pure (unsupported "a request that cannot be met")
