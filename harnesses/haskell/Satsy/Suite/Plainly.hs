-- | Reaches the subject's functions with plain values: to call them, and to watch tests call them.
module Satsy.Suite.Plainly (Noted, Reading, functionOf, loadWatched) where

import Control.Monad (filterM, join)
import Control.Monad.IO.Class (liftIO)
import Data.Char (isAlpha, isSpace)
import Data.Foldable (asum)
import Data.IORef (IORef)
import Data.List (intercalate, isInfixOf, stripPrefix)
import Data.Maybe (catMaybes, isJust, isNothing)
import GHC
import GHC.Types.Name (getOccString)
import Satsy.Calling (Function)
import Satsy.Loading (attempt, compileCall, readWhole)
import Satsy.Suite.Project
import Satsy.Value (Value)
import Unsafe.Coerce (unsafeCoerce)

-- | As in @Satsy.Watching@.
type Noted = (String, [Value], Value, IORef Value)

type Reading = IO (Maybe String) -> IO [Noted]

-- | A function of a file that is loaded. One that is polymorphic is tried at a few types.
functionOf :: FilePath -> String -> String -> Ghc (Maybe Function)
functionOf path source name = do
  enter path ["Satsy.Plain"]
  owner <- nameOfModuleAt path
  _ <- exportsOf path >>= opening owner source
  found <- map unsafeCoerce . catMaybes <$> traverse (compileCall . expression owner) hints
  pure (if null found then Nothing else Just (\arguments -> asum (map ($ arguments) found)))
  where
    hints = ["", "@Prelude.Integer", "@Prelude.Integer @Prelude.Integer", "@Prelude.Char", "@Prelude.String"]
    expression owner hint =
      concat ["Satsy.Plain.calling ((", owner, ".", name, ") ", hint, ")"]
        ++ " :: [Satsy.Plain.Value] -> Prelude.Maybe Satsy.Plain.Value"

exportsOf :: FilePath -> Ghc [TyThing]
exportsOf path = do
  info <- moduleAt path >>= maybe (pure Nothing) (getModuleInfo . ms_mod)
  catMaybes <$> traverse lookupName (maybe [] modInfoExports info)

-- | Makes the exported types plain at the prompt, and gives the declarations that did so.
opening :: String -> String -> [TyThing] -> Ghc [String]
opening owner source things = filterM (fmap isJust . attempt . runDecls) declarations
  where
    declarations = [derived kind | not ("Generic" `isInfixOf` source), ATyCon kind <- things, isData kind]
    isData kind = not (isClassTyCon kind || null (tyConDataCons kind))
    derived kind =
      concat ["deriving instance Satsy.Plain.Generic (", owner, ".", getOccString kind]
        ++ concat [" a" ++ show number | number <- [1 .. tyConArity kind]]
        ++ ")"

-- | Loads a test file against a module that stands in front of the subject, and gives the file's
-- new path. The subject, whose module and text these are, moves to another name.
loadWatched :: Project -> String -> String -> FilePath -> Ghc (Maybe (FilePath, Reading))
loadWatched project owner source file = fmap join . attempt $ do
  tests <- liftIO (readWhole file)
  real <- written project "Subject.hs" (renamed owner source)
  whenLoaded [real] $ do
    front <- frontOf owner source real >>= written project (subject project)
    -- The classes that watch a call would keep the types of its literals from their defaults.
    copy <- written project file ("{-# LANGUAGE ExtendedDefaultRules, FlexibleContexts #-}\n" ++ tests)
    whenLoaded [real, front, copy] $ do
      enter copy ["Satsy.Watching"]
      Just . (,) copy . unsafeCoerce <$> compileExpr "Satsy.Watching.reading"
  where
    whenLoaded files next = loadWith project ["Watching"] files >>= maybe next (const (pure Nothing))

frontOf :: String -> String -> FilePath -> Ghc String
frontOf owner source real = do
  traverse (parseImportDecl . ("import qualified " ++)) imported >>= setContext . map IIDecl
  things <- exportsOf real
  declarations <- opening hidden source things
  names <- filterM (fmap isJust . attempt . exprType TM_Inst . watched) (functionsAmong things)
  pure . unlines $
    [ "{-# LANGUAGE PartialTypeSignatures, FlexibleContexts, StandaloneDeriving, DeriveGeneric #-}"
    , concat ["module ", owner, " (module ", owner, ", module ", hidden, ") where"]
    , concat ["import ", hidden, " hiding (", intercalate ", " names, ")"]
    ]
      ++ map ("import qualified " ++) imported
      ++ declarations
      ++ concatMap definition names
  where
    -- The constraint keeps a constant from being evaluated only by the first test that uses it.
    definition name = [name ++ " :: (GHC.Stack.HasCallStack, _) => _", name ++ " = " ++ watched name]
    imported = [hidden, "Prelude", "GHC.Stack", "Satsy.Plain", "Satsy.Watching"]
    watched name = concat ["Satsy.Watching.watch ", show name, " ", hidden, ".", name]

functionsAmong :: [TyThing] -> [String]
functionsAmong things = filter (all isAlpha . take 1) [getOccString one | AnId one <- things, isOrdinary one]
  where
    isOrdinary one = not (isRecordSelector one) && isNothing (isClassOpId_maybe one)

hidden :: String
hidden = "Satsy.Subject"

-- | Changes the name wherever it follows @module@, so in a list of exports too.
renamed :: String -> String -> String
renamed _ [] = []
renamed owner source@(first : rest) = case span isSpace <$> stripPrefix "module" source of
  Just (gap@(_ : _), after)
    | Just remainder <- stripPrefix owner after, all (`elem` " \t\n(),") (take 1 remainder) ->
        "module" ++ gap ++ hidden ++ renamed owner remainder
  _ -> first : renamed owner rest
