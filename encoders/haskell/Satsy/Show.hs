{-# LANGUAGE NoImplicitPrelude #-}

-- Values as the text of Haskell expressions.
module Satsy.Show where

import Data.Function
import Satsy.Base
import Satsy.Classes
import Satsy.Digits
import Satsy.Enum
import Satsy.Float
import Satsy.List
import Satsy.Num
import Satsy.Prim
import Satsy.Real

type ShowS = String -> String

class Show a where
  showsPrec :: Int -> a -> ShowS
  showsPrec _ x rest = show x ++ rest

  -- | Converts a number or another value to a string.
  show :: a -> String
  show x = shows x ""

  showList :: [a] -> ShowS
  showList items = showSeparated '[' ']' (map shows items)

shows :: Show a => a -> ShowS
shows = showsPrec 0

showChar :: Char -> ShowS
showChar = (:)

showString :: String -> ShowS
showString = (++)

showParen :: Bool -> ShowS -> ShowS
showParen True inner = showChar '(' . inner . showChar ')'
showParen False inner = inner

showSeparated :: Char -> Char -> [ShowS] -> ShowS
showSeparated open close parts rest = open : case parts of
  [] -> close : rest
  first : others -> first (foldrList (\part later -> ',' : part later) (close : rest) others)

-- A function's name and its one argument.
showApplied :: Show a => String -> Int -> a -> ShowS
showApplied name precedence x =
  showParen (precedence > 10) (showString name . showChar ' ' . showsPrec 11 x)

showNumber :: Int -> Bool -> String -> ShowS
showNumber precedence isNegative digits = showParen (precedence > 6 && isNegative) (digits ++)

instance Show Int where
  showsPrec precedence x = showNumber precedence (x < 0) (show x)
  show x = unpackText (decimalText x)

instance Show Integer where
  showsPrec precedence x = showNumber precedence (x < 0) (show x)
  show x = unpackText (decimalText x)

instance Show Double where
  showsPrec precedence x = showNumber precedence (x < 0 || isNegativeZero x) (floatText x)

instance Show Float where
  showsPrec precedence x = showNumber precedence (x < 0 || isNegativeZero x) (floatText x)

instance Show a => Show (Ratio a) where
  showsPrec precedence (x :% y) =
    showParen (precedence > 7) (showsPrec 8 x . showString " % " . showsPrec 8 y)

instance Show Char where
  showsPrec _ '\'' = showString "'\\''"
  showsPrec _ c = showChar '\'' . showLitChar c . showChar '\''
  showList text rest = '"' : foldrList escape ('"' : rest) text
    where
      escape '"' = showString "\\\""
      escape c = showLitChar c

showLitChar :: Char -> ShowS
showLitChar c rest
  | c == '\\' = '\\' : c : rest
  | within ' ' '~' c = c : rest
  | c > '\DEL' = '\\' : shows code (apartFrom (within '0' '9') rest)
  | c == '\DEL' = "\\DEL" ++ rest
  | within '\a' '\r' c = '\\' : "abtnvfr" !! (code - 7) : rest
  | c == '\SO' = "\\SO" ++ apartFrom (== 'H') rest
  | otherwise = '\\' : controlNames !! code ++ rest
  where
    code = fromEnum c
    apartFrom continues text@(next : _) | continues next = "\\&" ++ text
    apartFrom _ text = text

-- The escapes of the first 33 characters.
controlNames :: [String]
controlNames =
  [ "NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "BEL", "BS", "HT", "LF", "VT", "FF", "CR"
  , "SO", "SI", "DLE", "DC1", "DC2", "DC3", "DC4", "NAK", "SYN", "ETB", "CAN", "EM", "SUB", "ESC"
  , "FS", "GS", "RS", "US", "SP" ]

instance Show Text where
  showsPrec _ = shows . unpackText

instance Show Bool where
  show True = "True"
  show False = "False"

instance Show Ordering where
  show LT = "LT"
  show EQ = "EQ"
  show GT = "GT"

instance Show a => Show [a] where
  showsPrec _ = showList

instance Show a => Show (Maybe a) where
  showsPrec precedence = maybe (showString "Nothing") (showApplied "Just" precedence)

instance Show a => Show (NonEmpty a) where
  showsPrec precedence (x :| xs) =
    showParen (precedence > 5) (showsPrec 6 x . showString " :| " . showsPrec 6 xs)

instance Show () where
  show () = "()"

instance (Show a, Show b) => Show (a, b) where
  showsPrec _ (a, b) = showSeparated '(' ')' [shows a, shows b]

instance (Show a, Show b, Show c) => Show (a, b, c) where
  showsPrec _ (a, b, c) = showSeparated '(' ')' [shows a, shows b, shows c]

instance (Show a, Show b, Show c, Show d) => Show (a, b, c, d) where
  showsPrec _ (a, b, c, d) = showSeparated '(' ')' [shows a, shows b, shows c, shows d]

instance (Show a, Show b, Show c, Show d, Show e) => Show (a, b, c, d, e) where
  showsPrec _ (a, b, c, d, e) = showSeparated '(' ')' [shows a, shows b, shows c, shows d, shows e]

instance (Show a, Show b, Show c, Show d, Show e, Show f) => Show (a, b, c, d, e, f) where
  showsPrec _ (a, b, c, d, e, f) =
    showSeparated '(' ')' [shows a, shows b, shows c, shows d, shows e, shows f]

instance (Show a, Show b, Show c, Show d, Show e, Show f, Show g) => Show (a, b, c, d, e, f, g) where
  showsPrec _ (a, b, c, d, e, f, g) =
    showSeparated '(' ')' [shows a, shows b, shows c, shows d, shows e, shows f, shows g]
