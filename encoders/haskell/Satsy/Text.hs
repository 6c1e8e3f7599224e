-- What the functions of Data.Text share.
module Satsy.Text where

import Prelude
import Satsy.Char
import Satsy.Classes (unworded, within)
import Satsy.Prim

-- A text cannot hold a surrogate.
storable :: Char -> Char
storable c = primSelect (within '\xd800' '\xdfff' c) '\xfffd' c

inhabited :: Text -> Text
inhabited text
  | textLength text == 0 = unworded
  | otherwise = text

-- The nearest position in a text.
clamp :: Int -> Text -> Int
clamp at text = max 0 (min at (textLength text))

-- The number of characters at one end that pass a test.
leading, trailing :: (Char -> Bool) -> Text -> Int
leading holds = length . takeWhile holds . unpackText
trailing holds text = length (takeWhile (holds . textAt text) [final, final - 1 .. 0])
  where
    final = textLength text - 1

-- Where a part starts, without overlaps.
occurrences :: Text -> Text -> [Int]
occurrences part text = inhabited part `seq` from 0
  where
    from start = case textFind text part start of
      at | at < 0 -> []
      at -> at : from (at + textLength part)

-- Outside ASCII, one character may become several.
recased :: (Char -> Char) -> (Char -> Text) -> Text -> Text
recased inAscii beyond = packText . concatMap convert . unpackText
  where
    convert c
      | isAscii c = [inAscii c]
      | otherwise = unpackText (beyond c)

upperCaseText, lowerCaseText :: Char -> Text
upperCaseText = native "upperCaseText"
lowerCaseText = native "lowerCaseText"

-- A word starts at its first letter and ends at white space.
titled :: String -> String
titled = from True
  where
    from _ [] = []
    from isFirst (c : rest)
      | not (isAscii c) = refuse "title case outside ASCII"
      | not (isAlpha c) = c : from (isFirst || isSpace c) rest
      | isFirst = toUpper c : from False rest
      | otherwise = toLower c : from False rest
