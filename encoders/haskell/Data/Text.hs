-- Strict Unicode text. Searching and slicing stay on whole texts, so that they work on unknowns.
module Data.Text (Text, module Data.Text) where

import qualified Data.Char as Char
import qualified Data.List as List
import Data.Maybe (isJust)
import Prelude hiding
  ( all, any, break, concat, concatMap, drop, dropWhile, elem, filter, foldl, foldl1, foldr, foldr1
  , head, init, last, length, lines, map, maximum, minimum, null, replicate, reverse, scanl, scanr
  , span, splitAt, tail, take, takeWhile, unlines, unwords, words, zip, zipWith )
import Satsy.Classes (unworded)
import Satsy.Prim
import Satsy.Text

infixr 5 `cons`

pack :: String -> Text
pack = packText . fmap storable

unpack :: Text -> String
unpack = unpackText

empty :: Text
empty = mempty

singleton :: Char -> Text
singleton = charText . storable

copy :: Text -> Text
copy = id

length :: Text -> Int
length = textLength

null :: Text -> Bool
null text = length text == 0

compareLength :: Text -> Int -> Ordering
compareLength = compare . length

append :: Text -> Text -> Text
append = textAppend

cons :: Char -> Text -> Text
cons = append . singleton

snoc :: Text -> Char -> Text
snoc text c = text <> singleton c

uncons :: Text -> Maybe (Char, Text)
uncons text
  | null text = Nothing
  | otherwise = Just (head text, tail text)

unsnoc :: Text -> Maybe (Text, Char)
unsnoc text
  | null text = Nothing
  | otherwise = Just (init text, last text)

head, last, maximum, minimum :: Text -> Char
head text = textAt (inhabited text) 0
last text = textAt (inhabited text) (length text - 1)
maximum = List.maximum . unpack . inhabited
minimum = List.minimum . unpack . inhabited

tail, init :: Text -> Text
tail = drop 1 . inhabited
init = dropEnd 1 . inhabited

index :: Text -> Int -> Char
index text at
  | at >= 0 && at < length text = textAt text at
  | otherwise = unworded

map :: (Char -> Char) -> Text -> Text
map f = pack . fmap f . unpack

filter :: (Char -> Bool) -> Text -> Text
filter holds = packText . List.filter holds . unpack

reverse :: Text -> Text
reverse = packText . List.reverse . unpack

intersperse :: Char -> Text -> Text
intersperse separator = pack . List.intersperse separator . unpack

transpose :: [Text] -> [Text]
transpose = fmap packText . List.transpose . fmap unpack

concat :: [Text] -> Text
concat = List.foldl' append empty

concatMap :: (Char -> Text) -> Text -> Text
concatMap f = concat . fmap f . unpack

intercalate :: Text -> [Text] -> Text
intercalate separator = concat . List.intersperse separator

-- | Repeats a text a number of times.
replicate :: Int -> Text -> Text
replicate times = concat . List.replicate times

-- | Replaces every occurrence of the first text by the second, in the third.
replace :: Text -> Text -> Text -> Text
replace old new = intercalate new . splitOn old

-- | Converts a text to upper case.
toUpper :: Text -> Text
toUpper = recased Char.toUpper upperCaseText

-- | Converts a text to lower case.
toLower :: Text -> Text
toLower = recased Char.toLower lowerCaseText

toCaseFold :: Text -> Text
toCaseFold = recased Char.toLower (refuse "case folding outside ASCII")

-- | Capitalises each word of a text, and puts its other letters in lower case.
toTitle :: Text -> Text
toTitle = packText . titled . unpack

-- | Pads a text on the right with a character, up to a width.
justifyLeft :: Int -> Char -> Text -> Text
justifyLeft width filler text = text <> replicate (width - length text) (singleton filler)

-- | Pads a text on the left with a character, up to a width.
justifyRight :: Int -> Char -> Text -> Text
justifyRight width filler text = replicate (width - length text) (singleton filler) <> text

-- | Pads a text on both sides with a character, up to a width.
center :: Int -> Char -> Text -> Text
center width filler text =
  justifyRight width filler (justifyLeft (length text + div (width - length text) 2) filler text)

foldl, foldl' :: (a -> Char -> a) -> a -> Text -> a
foldl f start = List.foldl f start . unpack
foldl' f start = List.foldl' f start . unpack

foldr :: (Char -> a -> a) -> a -> Text -> a
foldr f end = List.foldr f end . unpack

foldl1, foldr1 :: (Char -> Char -> Char) -> Text -> Char
foldl1 f = List.foldl1 f . unpack . inhabited
foldr1 f = List.foldr1 f . unpack . inhabited

any, all :: (Char -> Bool) -> Text -> Bool
any holds = List.any holds . unpack
all holds = List.all holds . unpack

scanl, scanr :: (Char -> Char -> Char) -> Char -> Text -> Text
scanl f start = pack . List.scanl f start . unpack
scanr f end = pack . List.scanr f end . unpack

mapAccumL :: (a -> Char -> (a, Char)) -> a -> Text -> (a, Text)
mapAccumL f start = fmap pack . List.mapAccumL f start . unpack

unfoldr :: (a -> Maybe (Char, a)) -> a -> Text
unfoldr next = pack . List.unfoldr next

take, drop :: Int -> Text -> Text
take amount text = textSlice text 0 (clamp amount text)
drop amount text = textSlice text (clamp amount text) (length text)

-- | Takes a number of characters from the end of a text.
takeEnd :: Int -> Text -> Text
takeEnd amount text = drop (length text - clamp amount text) text

-- | Drops a number of characters from the end of a text.
dropEnd :: Int -> Text -> Text
dropEnd amount text = take (length text - clamp amount text) text

splitAt :: Int -> Text -> (Text, Text)
splitAt amount text = (take amount text, drop amount text)

takeWhile, dropWhile, takeWhileEnd, dropWhileEnd, dropAround :: (Char -> Bool) -> Text -> Text
takeWhile holds text = take (leading holds text) text
dropWhile holds text = drop (leading holds text) text
takeWhileEnd holds text = takeEnd (trailing holds text) text
dropWhileEnd holds text = dropEnd (trailing holds text) text
dropAround holds = dropWhile holds . dropWhileEnd holds

span, break, partition :: (Char -> Bool) -> Text -> (Text, Text)
span holds text = splitAt (leading holds text) text
break stops = span (not . stops)
partition holds text = (filter holds text, filter (not . holds) text)

-- | Removes white space from both ends of a text.
strip :: Text -> Text
strip = dropAround Char.isSpace

-- | Removes white space from the start of a text.
stripStart :: Text -> Text
stripStart = dropWhile Char.isSpace

-- | Removes white space from the end of a text.
stripEnd :: Text -> Text
stripEnd = dropWhileEnd Char.isSpace

-- | Splits the second text before the first occurrence of the first.
breakOn :: Text -> Text -> (Text, Text)
breakOn part text = case occurrences part text of
  [] -> (text, empty)
  at : _ -> splitAt at text

-- | Splits the second text after the last occurrence of the first.
breakOnEnd :: Text -> Text -> (Text, Text)
breakOnEnd part text = splitAt (length text - length after) text
  where
    (after, _) = breakOn (reverse part) (reverse text)

breakOnAll :: Text -> Text -> [(Text, Text)]
breakOnAll part text = (`splitAt` text) <$> occurrences part text

-- | Splits the second text at every occurrence of the first.
splitOn :: Text -> Text -> [Text]
splitOn separator text = separated `seq` List.zipWith (textSlice text) starts (separated ++ [length text])
  where
    separated = occurrences separator text
    starts = 0 : fmap (+ length separator) separated

-- | Counts the occurrences of the first text in the second.
count :: Text -> Text -> Int
count part = List.length . occurrences part

split :: (Char -> Bool) -> Text -> [Text]
split separates text = case break separates text of
  (piece, rest) | null rest -> [piece]
  (piece, rest) -> piece : split separates (tail rest)

-- | Cuts a text into pieces of a length.
chunksOf :: Int -> Text -> [Text]
chunksOf width text
  | width <= 0 || null text = []
  | otherwise = take width text : chunksOf width (drop width text)

group, inits, tails, lines, words :: Text -> [Text]
group = groupBy (==)
inits text = (`take` text) <$> [0 .. length text]
tails text = (`drop` text) <$> [0 .. length text]
lines = fmap packText . List.lines . unpack
words = fmap packText . List.words . unpack

groupBy :: (Char -> Char -> Bool) -> Text -> [Text]
groupBy same = fmap packText . List.groupBy same . unpack

unlines, unwords :: [Text] -> Text
unlines = concat . fmap (`snoc` '\n')
unwords = intercalate (singleton ' ')

isPrefixOf, isSuffixOf, isInfixOf :: Text -> Text -> Bool
isPrefixOf part text = textStartsWith text part
isSuffixOf part text = textEndsWith text part
isInfixOf part text = textFind text part 0 >= 0

stripPrefix :: Text -> Text -> Maybe Text
stripPrefix part text
  | part `isPrefixOf` text = Just (drop (length part) text)
  | otherwise = Nothing

-- | Removes a suffix from a text, if it ends with that.
stripSuffix :: Text -> Text -> Maybe Text
stripSuffix part text
  | part `isSuffixOf` text = Just (dropEnd (length part) text)
  | otherwise = Nothing

-- | Gives the longest common prefix of two texts and the rest of each, if they have one.
commonPrefixes :: Text -> Text -> Maybe (Text, Text, Text)
commonPrefixes x y = case List.length (List.takeWhile (uncurry (==)) (zip x y)) of
  0 -> Nothing
  shared -> Just (take shared x, drop shared x, drop shared y)

elem :: Char -> Text -> Bool
elem c = isJust . find (== c)

find :: (Char -> Bool) -> Text -> Maybe Char
find holds = List.find holds . unpack

findIndex :: (Char -> Bool) -> Text -> Maybe Int
findIndex holds = List.findIndex holds . unpack

zip :: Text -> Text -> [(Char, Char)]
zip x y = List.zip (unpack x) (unpack y)

zipWith :: (Char -> Char -> Char) -> Text -> Text -> Text
zipWith f x y = pack (uncurry f <$> zip x y)
