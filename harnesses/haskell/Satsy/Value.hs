-- | Values as the protocol spells them.
--
-- The worker has this module compiled in, and interprets it again beside the code that it runs. So
-- it declares no type of its own, which would not be the same type on both sides.
module Satsy.Value
  ( Value
  , word
  , nothing
  , truth
  , integer
  , text
  , textOf
  , bytes
  , bytesOf
  , list
  , refusal
  , parseValue
  , renderValue
  ) where

import qualified Data.ByteString as Bytes
import Data.Char (GeneralCategory (Surrogate), digitToInt, generalCategory, intToDigit)
import qualified Data.Text as Text
import Data.Text.Encoding (decodeUtf8', encodeUtf8)
import Data.Tree (Tree (Node))
import Text.Read (readMaybe)

-- | The label is a word of the protocol, less the count of a collection. A text is a quotation
-- mark and then its characters, so that it can be cut short like any other lazy list.
type Value = Tree String

word :: String -> Value
word label = Node label []

nothing :: Value
nothing = word "n"

truth :: Bool -> Value
truth holds = word (if holds then "T" else "F")

integer :: Integer -> Value
integer = word . ('i' :) . show

text :: String -> Value
text = word . ('"' :)

textOf :: Value -> Maybe String
textOf (Node ('"' : characters) _) = Just characters
textOf _ = Nothing

bytes :: Bytes.ByteString -> Value
bytes = word . ('b' :) . toHex

bytesOf :: Value -> Maybe Bytes.ByteString
bytesOf (Node ('b' : digits) _) = Just (fromHex digits)
bytesOf _ = Nothing

list :: [Value] -> Value
list = Node "l"

-- | Stands for a part of a result that is no plain value, with the reason.
refusal :: String -> Value
refusal = word . ('!' :)

-- | The value that the words start with, and the words after it.
parseValue :: [String] -> Maybe (Value, [String])
parseValue (('s' : digits) : rest) = case decodeUtf8' (fromHex digits) of
  Right decoded -> Just (text (Text.unpack decoded), rest)
  Left _ -> Nothing
parseValue ((kind : digits) : rest)
  | kind `elem` "ltem" = do
      count <- readMaybe digits
      (parts, after) <- several (count * width kind) rest
      Just (Node [kind] parts, after)
parseValue (other : rest) = Just (word other, rest)
parseValue [] = Nothing

several :: Int -> [String] -> Maybe ([Value], [String])
several 0 rest = Just ([], rest)
several count input = do
  (first, rest) <- parseValue input
  (others, after) <- several (count - 1) rest
  Just (first : others, after)

-- | The words of a value, or else the outcome that takes its place and that outcome's reason.
renderValue :: Value -> Either (String, String) [String]
renderValue whole = go (20 * longest) [] [whole]
  where
    go _ done [] = Right (reverse done)
    go room _ _ | room < 0 = tooLong
    go room done (Node label parts : rest) = case label of
      '!' : reason -> Left ("unsupported", reason)
      '"' : characters
        | isTooLong characters -> tooLong
        | any ((== Surrogate) . generalCategory) characters ->
            Left ("unsupported", "a result with a surrogate code point")
        | otherwise -> go (room - length characters - 1) (('s' : utf8 characters) : done) rest
      [kind]
        | isTooLong parts -> tooLong
        | kind `elem` "ltem" ->
            go (room - 1) ((kind : show (length parts `div` width kind)) : done) (parts ++ rest)
      _ -> go (room - length label) (label : done) rest
    utf8 = toHex . encodeUtf8 . Text.pack
    tooLong = Left ("limit", "length")

longest :: Int
longest = 100000

isTooLong :: [a] -> Bool
isTooLong = not . null . drop longest

-- | How many values each entry of a collection has.
width :: Char -> Int
width kind = if kind == 'm' then 2 else 1

toHex :: Bytes.ByteString -> String
toHex = concatMap (digits . fromIntegral) . Bytes.unpack
  where
    digits byte = map intToDigit [byte `div` 16, byte `mod` 16]

fromHex :: String -> Bytes.ByteString
fromHex = Bytes.pack . pairs
  where
    pairs (high : low : rest) = fromIntegral (digitToInt high * 16 + digitToInt low) : pairs rest
    pairs _ = []
