-- Types that a string literal can stand for.
module Data.String (String, IsString (..), lines, unlines, unwords, words) where

import Prelude
import Satsy.Prim (Text, packText)
import Satsy.Text (storable)

class IsString a where
  fromString :: String -> a

-- Stands for GHC's constraint that the items of a literal list are characters.
class Character a where
  fromCharacters :: String -> [a]

instance Character Char where
  fromCharacters = id

instance Character a => IsString [a] where
  fromString = fromCharacters

instance IsString Text where
  fromString = packText . map storable
