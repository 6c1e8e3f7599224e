-- | Takes out of a source file the declarations that GHC rejects, so that the others can run.
--
-- A function goes as a whole, and a hole takes its place. With type errors deferred, whatever
-- reaches the hole is unsupported, and no other function of the same name can stand in for it.
module Satsy.Mending (Fault (..), mend, withoutSplices) where

import Control.Monad ((>=>))
import Data.List (find, intercalate, intersect, nub, stripPrefix)
import Data.Maybe (mapMaybe)
import Text.Read (readMaybe)

-- | A top-level declaration. Satsy lists them at the end of each file: see @read/staging.rs@.
data Piece = Piece
  { role :: Role
  , first :: Int
  , final :: Int
  , variables :: [String]
  }
  deriving (Eq, Read)

data Role = Header String | Fixity | Splice | Other
  deriving (Eq, Read)

-- | The line of an error. GHC notices that a declaration is unfinished only where the next begins.
data Fault = At Int | Before Int

-- | Takes out the declarations that are at fault. Every line keeps its number.
mend :: [Fault] -> String -> String
mend faults = without (\pieces -> concatMap (blamed pieces) faults)
  where
    blamed pieces (At line) = filter (line `isWithin`) pieces
    blamed pieces (Before line) = take 1 (reverse (filter ((< line) . first) pieces))

-- | Template Haskell runs while a file is loaded, and may never end.
withoutSplices :: String -> String
withoutSplices = without (filter ((== Splice) . role))

without :: ([Piece] -> [Piece]) -> String -> String
without choose source = unlines (zipWith rewrite [1 ..] (lines source))
  where
    pieces = mapMaybe (stripPrefix "-- " >=> readMaybe) (lines source)
    lost = withRelatives pieces (choose pieces)
    rewrite number line = case find (number `isWithin`) lost of
      Just piece | number == first piece -> takeWhile (== ' ') line ++ replacement lost piece
      Just _ -> ""
      Nothing -> line

-- | Adds the other equations and the signatures of the same variables.
withRelatives :: [Piece] -> [Piece] -> [Piece]
withRelatives pieces lost
  | all (`elem` lost) more = more
  | otherwise = withRelatives pieces more
  where
    more = filter (\piece -> piece `elem` lost || isRelative piece) pieces
    isRelative piece = role piece /= Fixity && not (null (variables piece `intersect` names))
    names = concatMap variables lost

-- | The first piece that names a variable gets its hole.
replacement :: [Piece] -> Piece -> String
replacement _ Piece {role = Header name} = "module " ++ name ++ " where"
replacement lost piece = intercalate "; " [name ++ " = _unreadable" | name <- nub (variables piece), isNew name]
  where
    isNew name = all (notElem name . variables) (takeWhile (/= piece) lost)

isWithin :: Int -> Piece -> Bool
isWithin line piece = first piece <= line && line <= final piece
