-- | Classes and cases of characters.
module ModelCharacters where

import Data.Char
import Dice

classes :: Char -> String
classes c = map (intToDigit . fromEnum . ($ c))
  [ isAlpha, isAlphaNum, isAscii, isAsciiLower, isAsciiUpper, isControl, isDigit, isHexDigit, isLatin1, isLetter
  , isLower, isMark, isNumber, isOctDigit, isPrint, isPunctuation, isSeparator, isSpace, isSymbol, isUpper ]

described :: Char -> String
described c = show (ord c, classes c, generalCategory c, [toUpper c, toLower c, toTitle c], showLitChar c "")

latin :: Int -> String
latin seed = concatMap (described . chr) (take 11 [mod seed 25 * 11 ..])

notable :: Int -> String
notable _ = concatMap described "\x130\x131\x1c4\x1c5\x1cc\x1f3\x264\x301\x3c2\x10d0\x1680\x180e\x2028\x2160\x24b6\xd800\xe000\x1f600\x30000"

anyOrUnsupported :: Int -> String
anyOrUnsupported seed = concatMap (described . chr . between 256 (pick [0x600, 0x3000, 0x20000] seed)) [seed * 9 .. seed * 9 + 8]

digitValues :: Int -> String
digitValues = check digitToInt

digitCharacters :: Int -> String
digitCharacters = check (\n -> intToDigit (n * 2))
