-- Characters.
module Data.Char
  ( Char, GeneralCategory (..), chr, digitToInt, generalCategory, intToDigit, isAlpha, isAlphaNum
  , isAscii, isAsciiLower, isAsciiUpper, isControl, isDigit, isHexDigit, isLatin1, isLetter, isLower
  , isMark, isNumber, isOctDigit, isPrint, isPunctuation, isSeparator, isSpace, isSymbol, isUpper
  , ord, showLitChar, toLower, toTitle, toUpper
  ) where

import Prelude
import Satsy.Char
import Satsy.Show (showLitChar)

data GeneralCategory
  = UppercaseLetter | LowercaseLetter | TitlecaseLetter | ModifierLetter | OtherLetter
  | NonSpacingMark | SpacingCombiningMark | EnclosingMark
  | DecimalNumber | LetterNumber | OtherNumber
  | ConnectorPunctuation | DashPunctuation | OpenPunctuation | ClosePunctuation | InitialQuote
  | FinalQuote | OtherPunctuation
  | MathSymbol | CurrencySymbol | ModifierSymbol | OtherSymbol
  | Space | LineSeparator | ParagraphSeparator
  | Control | Format | Surrogate | PrivateUse | NotAssigned
  deriving (Eq, Ord, Enum, Bounded, Show)

generalCategory :: Char -> GeneralCategory
generalCategory = toEnum . categoryNumber

isLetter, isMark, isNumber, isSeparator :: Char -> Bool
isLetter = isAlpha
isMark = inCategories 5 7
isNumber c = isDigit c || not (isAscii c) && inCategories 8 10 c
isSeparator = inCategories 22 24
