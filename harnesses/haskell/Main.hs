-- | The worker for Haskell. It has GHC interpret the code, and speaks the protocol of
-- @harnesses/README.md@. Its arguments are GHC's library folder and the folder of its own sources.
module Main (main) where

import Control.Monad (join, unless)
import Control.Monad.IO.Class (liftIO)
import Data.Foldable (traverse_)
import Data.List (isSuffixOf)
import Data.Tree (Tree (Node), subForest)
import GHC hiding (Target)
import GHC.IO.Encoding (setFileSystemEncoding, setLocaleEncoding)
import GHC.IO.Handle (hDuplicate, hDuplicateTo)
import Satsy.Calling
import Satsy.Describe
import Satsy.Loading
import Satsy.Running (run)
import Satsy.Suite
import Satsy.Value
import System.Directory (doesFileExist)
import System.Environment (getArgs)
import System.FilePath (dropDrive, takeDirectory, (-<.>), (</>))
import System.IO
import Unsafe.Coerce (unsafeCoerce)

data State = State
  { home :: FilePath
  , sources :: FilePath
  , defaults :: DynFlags
  , loaded :: Maybe (FilePath, Bool)
  -- ^ The last file that was loaded, and whether it compiled.
  , function :: Maybe Function
  , program :: Maybe (IO ())
  , suite :: Maybe Suite
  }

-- | What @snippets/target.rs@ makes.
data Target = Target
  { owner :: String
  -- ^ The module that has the function.
  , neighbours :: [String]
  -- ^ Other modules of the sources, which declare its types.
  , declarations :: [String]
  , expressions :: [String]
  -- ^ The first that compiles is the 'Function'.
  }

main :: IO ()
main = do
  [library, own] <- getArgs
  traverse_ ($ utf8) [setLocaleEncoding, setFileSystemEncoding]
  requests <- takeOver stdin ReadMode
  replies <- takeOver stdout WriteMode
  runGhc (Just library) $ do
    pristine <- getSessionDynFlags
    prepare
    serve requests replies (State own "" pristine Nothing Nothing Nothing Nothing)

-- | Keeps a standard stream for the protocol, and leaves an empty one to the code.
takeOver :: Handle -> IOMode -> IO Handle
takeOver stream mode = hDuplicate stream <* withFile "/dev/null" mode (`hDuplicateTo` stream)

serve :: Handle -> Handle -> State -> Ghc ()
serve requests replies state = do
  isOver <- liftIO (hIsEOF requests)
  unless isOver $ do
    (tag, request) <- liftIO (splitAt 1 . words <$> hGetLine requests)
    let (verb, value) = splitAt 1 request
    (answer, next) <- respond state (concat verb) (maybe nothing fst (parseValue value))
    liftIO (hPutStrLn replies ('\n' : unwords (tag ++ answer)) >> hFlush replies)
    serve requests replies next

respond :: State -> String -> Value -> Ghc (Reply, State)
respond state "open" (Node _ (folder : _))
  | Just path <- textOf folder = pure (ready nothing, state {sources = path})
respond state "load" (Node _ [file, target, alone])
  | Just path <- textOf file, Just wanted <- targetOf target = do
      (compiled, next) <- loadFile state (sources state </> path -<.> "hs") wanted (alone == word "T")
      found <- if compiled then compile (sources state </> path -<.> "hs") wanted else pure Nothing
      let reason = if compiled then "code that does not compile at plain types" else "code that does not compile"
      pure (maybe (unsupported reason) (const (ready nothing)) found, next {function = found})
respond state@State {function = Just loadedFunction} "call" arguments = do
  answer <- liftIO (call loadedFunction (subForest arguments))
  pure (answer, state)
respond state "start" (Node _ (file : _))
  | Just path <- textOf file = do
      found <- start (sources state </> path -<.> "hs")
      let answer = maybe (unsupported "a program that does not compile") (const (ready nothing)) found
      pure (answer, state {loaded = Nothing, function = Nothing, program = found})
respond state@State {program = Just started} "run" request = do
  answer <- liftIO (run started (subForest request))
  pure (answer, state)
respond state "collect" request = do
  _ <- setSessionDynFlags (defaults state)
  (answer, collected) <- collect (home state) (sources state) (subForest request)
  pure (answer, state {suite = collected})
respond state@State {suite = Just collected} verb request
  | Just answering <- lookup verb [("try", tryText), ("apply", apply)] = do
      answer <- answering collected (subForest request)
      pure (answer, state)
respond state "describe" _ = do
  files <- describe
  pure (ready (Node "m" (concat [[text name, text source] | (name, source) <- files])), state)
respond state _ _ = pure (unsupported "a request that cannot be met", state)

targetOf :: Value -> Maybe Target
targetOf (Node _ [name, others, derived, attempts]) =
  Target <$> textOf name <*> texts others <*> texts derived <*> texts attempts
  where
    texts = traverse textOf . subForest
targetOf _ = Nothing

-- | A file that is not among the sources stands for a module of a library.
loadFile :: State -> FilePath -> Target -> Bool -> Ghc (Bool, State)
loadFile state path target alone
  | Just (previous, compiled) <- loaded state, previous == path = pure (compiled, state)
  | otherwise = do
      isSource <- liftIO (doesFileExist path)
      searchIn [home state, rootOf path (owner target)]
      let plain = home state </> "Satsy" </> "Plain.hs"
      -- GHC would take a module that it has loaded for another of the same name.
      isReady <- loadMending False [plain]
      compiled <- if isSource then loadMending alone [plain, path] else pure isReady
      pure (compiled, state {loaded = Just (path, compiled)})

-- | The main action of a file. Its imports are looked for in its folder and in those just above.
start :: FilePath -> Ghc (Maybe (IO ()))
start path = do
  searchIn (take 3 (drop 1 (iterate takeDirectory path)))
  _ <- loadMending False []
  compiled <- loadMending False [path]
  summaries <- mgModSummaries <$> getModuleGraph
  let isOwn = maybe False (dropDrive path `isSuffixOf`) . ml_hs_file . ms_location
  case filter isOwn summaries of
    [own] | compiled -> fmap join . attempt $ do
      prelude <- parseImportDecl "import qualified Prelude"
      setContext [IIModule (ms_mod_name own), IIDecl prelude]
      fmap unsafeCoerce <$> compileCall "(() Prelude.<$ main) :: Prelude.IO ()"
    _ -> pure Nothing

-- | The folder in which the file's imports are found.
rootOf :: FilePath -> String -> FilePath
rootOf path name = iterate takeDirectory path !! (1 + length (filter (== '.') name))

compile :: FilePath -> Target -> Ghc (Maybe Function)
compile path target = do
  isSource <- liftIO (doesFileExist path)
  let inside = [IIModule (mkModuleName name) | isSource, name <- owner target : neighbours target]
      -- The last three have what stock functions are made of.
      outside = ["Satsy.Plain", "Prelude", "Data.Char", "Data.Ord"] ++ [owner target | not isSource]
  entered <- attempt $ do
    imports <- traverse (parseImportDecl . ("import qualified " ++)) outside
    setContext (inside ++ map IIDecl imports)
  traverse_ (attempt . runDecls) (declarations target)
  maybe (pure Nothing) (const (firstOf (expressions target))) entered
  where
    firstOf [] = pure Nothing
    firstOf (code : rest) = compileCall code >>= maybe (firstOf rest) (pure . Just . unsafeCoerce)
