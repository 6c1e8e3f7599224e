-- | Text and printf.
module ModelText where

import Data.Char (isAlpha, isSpace)
import Data.String (fromString)
import qualified Data.Text as T
import Data.Text.Read (decimal, signed)
import Dice
import Text.Printf

given :: Checked f => (T.Text -> f) -> Seed -> String
given f = check (\s t -> f (T.pack (s ++ t)))

basics :: Int -> String
basics = given $ \t c ->
  ( (T.unpack t, T.length t, T.null t, T.compareLength t 4), (T.uncons t, T.unsnoc t), (t == T.reverse t, compare t (T.reverse t))
  , [T.empty, T.singleton c, T.copy t, T.append t t, t <> mempty, T.cons c t, T.snoc t c, fromString "a\xd800"] )

ends :: Int -> String
ends = given (\t -> ([T.head t, T.last t, T.maximum t, T.minimum t, T.foldl1 max t, T.foldr1 min t], [T.tail t, T.init t]))

emptyTexts :: Int -> String
emptyTexts seed = [pick [T.head, T.last, T.maximum, T.head . T.tail, T.head . T.init] seed T.empty]

indexing :: Int -> String
indexing = given T.index

changing :: Int -> String
changing = given $ \t n c -> map ($ t)
  [ T.map succ, T.filter isAlpha, T.intersperse c, T.concatMap (T.pack . show), T.replicate n, T.toUpper, T.toLower, T.justifyLeft (n + 4) c
  , T.justifyRight (n + 4) c, T.center (n + 4) c, T.scanl max c, T.scanr min c, T.zipWith max (T.reverse t), T.unfoldr T.uncons ]

asciiCases :: Int -> String
asciiCases = given (\t -> map ($ T.filter (< '\DEL') t) [T.toTitle, T.toCaseFold, T.toTitle . T.replace (T.pack ",") (T.pack "'")])

specialCases :: Int -> String
specialCases _ = show (map ($ T.pack "\223\304\931a\931 \64257\8064\x1f600") [T.toUpper, T.toLower])

slicing :: Int -> String
slicing = given $ \t n ->
  ( map ($ t) [T.take n, T.drop n, T.takeEnd n, T.dropEnd n, T.strip, T.stripStart, T.stripEnd]
  , [f isAlpha t | f <- [T.takeWhile, T.dropWhile, T.takeWhileEnd, T.dropWhileEnd, T.dropAround]]
  , map ($ t) [T.splitAt n, T.span isAlpha, T.break isSpace, T.partition isAlpha] )

pieces :: Int -> String
pieces = given $ \t n ->
  ( map ($ t) [T.split isSpace, T.chunksOf n, T.group, T.groupBy (<), T.inits, T.tails, T.lines, T.words, T.transpose . T.words]
  , map ($ T.words t) [T.concat, T.unwords, T.unlines, T.intercalate t] )

parts :: Int -> String
parts = given $ \t n ->
  let part = T.take (mod n 4) (T.drop (mod n 3) (t <> T.pack "aa"))
   in ([T.breakOn part t, T.breakOnEnd part t], T.breakOnAll part t, T.splitOn part t, T.count part t, [T.replace part (T.pack "-") t])

affixes :: Int -> String
affixes = given $ \t n ->
  let part = T.take (mod n 3) (T.drop (mod n 2) t)
   in ([T.isPrefixOf part t, T.isSuffixOf part t, T.isInfixOf part t], [T.stripPrefix part t, T.stripSuffix part t], T.commonPrefixes part t)

folding :: Int -> String
folding = given $ \t c ->
  ( [T.foldl (flip (:)) "" t, T.foldl' (flip (:)) "" t, T.foldr (:) "" t], [T.any isSpace t, T.all isAlpha t, T.elem c t]
  , (T.find (> c) t, T.findIndex (> c) t), T.zip t (T.drop 1 t), T.mapAccumL (\s x -> (x, s)) c t )

readsIntegers :: Int -> String
readsIntegers seed = show [reader (T.pack (pick ["", "-", "+", " "] seed ++ show (abs (roll seed :: Integer)) ++ "x")) | reader <- readers]
  where
    readers = [decimal, signed decimal] :: [T.Text -> Either String (Int, T.Text)]

formatsIntegers :: Int -> String
formatsIntegers = check $ \n big ->
  printf "%d|%5d|%-5d|%05d|%+d|% d|%i|%v|%x|%04X|%o|%b|%%" n n n n n n (big :: Integer) n (abs big) (abs n * 31) (abs n) (abs (n :: Int)) ++ ""

formatsFractions :: Int -> String
formatsFractions = check (\x -> printf "%f|%.2f|%8.1f|%-8.0f|%08.3f|%+.1f|%e|%.2e" x x x x x x x (x :: Double) ++ "")

formatsText :: Int -> String
formatsText = check (\s c -> printf "%s|%5s|%-5s|%.2s|%05s|%c|%3c|%s" s s s s s c (c :: Char) (T.pack s) ++ "")

formatsBadly :: Int -> String
formatsBadly seed = pick [printf "%d", printf "" seed, printf "%d" (3 :: Word)] seed
