-- Integers at the start of a text.
module Data.Text.Read (Reader, decimal, signed) where

import Data.Bifunctor (first)
import Data.Char (digitToInt, isDigit)
import Data.Text (Text)
import qualified Data.Text as Text
import Prelude

type Reader a = Text -> Either String (a, Text)

decimal :: Integral a => Reader a
decimal text
  | Text.null digits = Left "input does not start with a digit"
  | otherwise = Right (Text.foldl' (\total c -> total * 10 + fromIntegral (digitToInt c)) 0 digits, rest)
  where
    (digits, rest) = Text.span isDigit text

signed :: Num a => Reader a -> Reader a
signed unsigned text = case Text.uncons text of
  Just ('-', rest) -> first negate <$> unsigned rest
  Just ('+', rest) -> unsigned rest
  _ -> unsigned text
