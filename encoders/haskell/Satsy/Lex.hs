{-# LANGUAGE NoImplicitPrelude #-}

-- Haskell's tokens, as Read sees them.
module Satsy.Lex where

import Data.Foldable
import Data.Function
import Data.Tuple
import Satsy.Base
import Satsy.Char
import Satsy.Classes
import Satsy.List
import Satsy.Num
import Satsy.Prim
import Satsy.Real
import Satsy.Show

type ReadS a = String -> [(a, String)]

data Token
  = Name String
  | Character Char
  | Quoted String
  | Whole Integer
  | Decimal Integer Integer -- The digits, and the power of ten that they are multiplied by.
  | End

giving :: (a -> b) -> [(a, String)] -> [(b, String)]
giving f results = [(f x, rest) | (x, rest) <- results]

token :: ReadS Token
token input = case dropWhile isSpace input of
  [] -> [(End, "")]
  '\'' : '\'' : _ -> []
  '\'' : text -> [(Character c, rest) | (c, '\'' : rest) <- character text]
  '"' : text -> giving Quoted (quoted text)
  text@(c : rest)
    | isDigit c -> number text
    | c `elem` ",;()[]{}`" -> [(Name [c], rest)]
    | isAlpha c || c == '_' -> giving Name [span continuesName text]
    | isOperator c -> giving Name [span isOperator text]
    | otherwise -> []
  where
    continuesName c = isAlphaNum c || c `elem` "_'"
    isOperator c = (isSymbol c || inCategories 11 12 c || inCategories 17 17 c) && c `notElem` ",;`_'\""

lex :: ReadS String
lex input = [(take (length text - length rest) text, rest) | (_, rest) <- token text]
  where
    text = dropWhile isSpace input

-- One or more digits of a base up to 16.
natural :: Integer -> ReadS Integer
natural base text = case span (\c -> isHexDigit c && value c < base) text of
  ([], _) -> []
  (digits, rest) -> [(foldl' (\total c -> total * base + value c) 0 digits, rest)]
  where
    value = toInteger . digitToInt

prefixed :: ReadS Integer
prefixed (c : text)
  | c `elem` "xX" = natural 16 text
  | c `elem` "oO" = natural 8 text
prefixed _ = []

number :: ReadS Token
number ('0' : text) | found@(_ : _) <- prefixed text = giving Whole found
number text = case span isDigit text of
  (whole, '.' : rest@(c : _)) | isDigit c -> uncurry (scaledBy whole) (span isDigit rest)
  (whole, rest) | null (power rest) -> [(Whole (valueOf whole), rest)]
  (whole, rest) -> scaledBy whole "" rest
  where
    valueOf = fst . head . natural 10
    scaledBy whole fraction rest = giving decimal (take 1 (power rest ++ [(0, rest)]))
      where
        decimal scale = Decimal (valueOf (whole ++ fraction)) (scale - toInteger (length fraction))
    power (e : rest) | e `elem` "eE" = case rest of
      '-' : digits -> giving negate (natural 10 digits)
      '+' : digits -> natural 10 digits
      digits -> natural 10 digits
    power _ = []

-- The rest of a string literal, after its opening quote.
quoted :: ReadS String
quoted ('"' : rest) = [("", rest)]
quoted ('\\' : '&' : rest) = quoted rest
quoted ('\\' : c : text) | isSpace c = case dropWhile isSpace text of
  '\\' : rest -> quoted rest
  _ -> []
quoted text = [(c : others, end) | (c, rest) <- character text, (others, end) <- quoted rest]

character :: ReadS Char
character [] = []
character ('\\' : text) = take 1 (escape text)
character (c : rest) = [(c, rest)]

escape :: ReadS Char
escape ('^' : c : rest) | within '@' '_' c = [(chr (ord c - 64), rest)]
escape text = numeric ++ named
  where
    numeric = [(chr (fromInteger n), rest) | (n, rest) <- prefixed text ++ natural 10 text, n < 1114112]
    named = [(c, rest) | (name, c) <- names, (start, rest) <- [splitAt (length name) text], start == name]
    names = zip (map (: []) "abtnvfr\\\"'") "\a\b\t\n\v\f\r\\\"'" ++ ("DEL", '\DEL') : controls
    controls = zip controlNames (map chr (iterate (+ 1) 0))
