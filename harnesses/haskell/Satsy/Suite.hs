-- | Answers the verbs for test suites.
module Satsy.Suite (Suite, collect, tryText, apply) where

import Control.DeepSeq (force)
import Control.Exception (evaluate)
import Control.Monad.IO.Class (liftIO)
import Data.Function (on)
import Data.List (groupBy, isInfixOf)
import Data.Maybe (fromMaybe, mapMaybe)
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

-- | A text, where it is saved, and what is wanted of its tests.
data Trial = Trial {source :: String, saved :: FilePath, stops :: Bool, wantsCalls :: Bool}

-- | For a main action to enrol its tests.
listingSteps :: Integer
listingSteps = 100000000

unmet :: Reply
unmet = unsupported "a request that cannot be met"

-- | From the worker's folder, that of the sources, and the parts of the request.
collect :: FilePath -> FilePath -> [Value] -> Ghc (Reply, Maybe Suite)
collect home sources [Node ('"' : name) _, tests, files] = do
  project <- openProject home sources name (texts files)
  found <- traverse (\test -> entries project test (staged test)) (texts tests)
  let places = [(staged test, at) | (test, its) <- zip (texts tests) found, at <- [0 .. length its - 1]]
  pure (ready (list (concat found)), Just (Suite project places))
  where
    texts = mapMaybe textOf . subForest
    staged test = sources </> test -<.> "hs"
collect _ _ _ = pure (unmet, Nothing)

entries :: Project -> FilePath -> FilePath -> Ghc [Value]
entries project name path = do
  isDriver <- liftIO (("-pgmF" `isInfixOf`) <$> readWhole path)
  if isDriver then pure [] else loadWith project ["Testing"] [subject project, path] >>= maybe listed broken
  where
    broken complaint = pure (unread ("a file that does not compile: " ++ complaint))
    unread reason = [entry (takeFileName name) 1 False (text reason)]
    entry title line isDisabled reason = list [text (take 200 title), text name, integer line, truth isDisabled, reason]
    listed = do
      tests <- testsIn path
      let every = [entry title (toInteger line) isDisabled nothing | (title, line, isDisabled, _) <- tests]
      found <- liftIO (fromMaybe [] <$> limited listingSteps (evaluate (force every)))
      pure (if null found then unread "a file whose tests cannot be listed" else found)

testsIn :: FilePath -> Ghc [Listed]
testsIn path = listTests path >>= maybe (pure []) (fmap (fromMaybe []) . liftIO . limited listingSteps . spine)
  where
    spine action = action >>= \tests -> tests <$ evaluate (length tests)

tryText :: Suite -> [Value] -> Ghc Reply
tryText (Suite project places) [Node ('"' : new) _, wanted, isStopping, _, calls] = do
  path <- written project (subject project) new
  let trial = Trial new path (isStopping == truth True) (calls == truth True)
  outcome <- case groupBy ((==) `on` file) (mapMaybe attempt (subForest wanted)) of
    [] -> maybe (Right []) Left <$> loadWith project [] [path]
    batches -> runBatches project trial batches
  pure (either (reply "broken" . text) (reply "tried" . list . map (uncurry encoded)) outcome)
  where
    attempt (Node _ [Node ('i' : number) _, Node ('i' : most) _]) =
      Just (uncurry Attempt (places !! read number) (read most))
    attempt _ = Nothing
tryText _ _ = pure unmet

-- | A batch has tests of one file. Each file may be a main module, so they are loaded one at a time.
runBatches :: Project -> Trial -> [[Attempt]] -> Ghc (Either String [(Result, [Value])])
runBatches project trial (batch@(first : _) : rest) =
  loadWith project ["Testing"] [saved trial, file first] >>= maybe run (pure . Left)
  where
    run = do
      results <- testsIn (file first) >>= liftIO . judgeAll (stops trial) batch
      made <- if wantsCalls trial then watchAll project trial (file first) batch else pure []
      let remaining = if stops trial && any isAgainst results then [] else rest
      fmap (zip results (made ++ repeat []) ++) <$> runBatches project trial remaining
runBatches _ _ _ = pure (Right [])

judgeAll :: Bool -> [Attempt] -> [Listed] -> IO [Result]
judgeAll _ [] _ = pure []
judgeAll isStopping (attempt : rest) tests = do
  result <- judge (allowed attempt) (actionOf attempt tests)
  (result :) <$> if isStopping && isAgainst result then pure [] else judgeAll isStopping rest tests

watchAll :: Project -> Trial -> FilePath -> [Attempt] -> Ghc [[Value]]
watchAll project trial path batch = do
  owner <- nameOfModuleAt (saved trial)
  loadWatched project owner (source trial) path >>= maybe (pure []) watch
  where
    watch (copy, reading) = do
      tests <- testsIn copy
      liftIO (traverse (\attempt -> callsOf (allowed attempt) (reading (actionOf attempt tests))) batch)

actionOf :: Attempt -> [Listed] -> IO (Maybe String)
actionOf attempt tests = case drop (position attempt) tests of
  (_, _, _, action) : _ -> action
  [] -> fail "the test is no longer listed"

apply :: Suite -> [Value] -> Ghc Reply
apply (Suite project _) [Node ('"' : new) _, _, Node ('"' : name) _, inputs, Node ('i' : most) _] = do
  path <- written project (subject project) new
  complaint <- loadWith project ["Watching"] [path]
  maybe (functionOf path new name >>= maybe refuse callAll) (pure . reply "broken" . text) complaint
  where
    refuse = pure (unsupported "code that does not compile at plain types")
    callAll function = liftIO (reply "applied" . list <$> traverse (outcomeOf (read most) function) calls)
    calls = [subForest arguments | Node _ [_, arguments] <- subForest inputs]
apply _ _ = pure unmet
