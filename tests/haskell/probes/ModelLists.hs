-- | Lists, and how lazy their functions are.
module ModelLists where

import Data.Containers.ListUtils
import Data.List
import Data.List.Split
import Data.Maybe
import Dice
import qualified GHC.Exts as Exts

ints :: [Int] -> [Int]
ints = id

naturals :: [Int]
naturals = [0 ..]

spoilt :: [a] -> [a]
spoilt = (++ undefined)

ends :: Int -> String
ends = check (\xs -> (head xs, last xs, tail xs, init (ints xs)))

emptyLists :: Int -> String
emptyLists seed = show (pick [head, last, head . tail, head . init, head . cycle, maximum, minimum, foldl1 (+), foldr1 (+), foldl1' (+)] seed (ints []))

indexing :: Int -> String
indexing = check (\xs n -> ints xs !! n)

basics :: Int -> String
basics = check (\xs ys -> (ints xs ++ ys, reverse xs, (null xs, length xs), uncons xs, singleton xs))

mapping :: Int -> String
mapping = check (\xs -> (map succ xs, filter even xs, concatMap (replicate 2) xs, concat [xs, xs], partition odd (ints xs)))

folds :: Int -> String
folds = check (\xs -> (foldl (-) 1 xs, foldl' (-) 1 xs, foldr (-) 1 xs, sum xs, product (ints xs)))

reductions :: Int -> String
reductions = check (\x ys -> let xs = x : ints ys in (foldl1 (-) xs, foldl1' (-) xs, foldr1 (-) xs, maximum xs, minimum xs))

extremes :: Int -> String
extremes = check (\x xs -> let by (a, _) (b, _) = compare a (b :: Bool) in (maximumBy by (x : xs), minimumBy by (x : xs) :: (Bool, Int)))

truths :: Int -> String
truths = check (\bs xs -> (and bs, or (bs :: [Bool]), any even xs, all even (ints xs)))

scans :: Int -> String
scans = check (\xs -> (scanl (-) 0 xs, scanl' (-) 0 xs, scanl1 (-) xs, scanr (-) 0 xs, scanr1 (-) (ints xs)))

accumulating :: Int -> String
accumulating = check (\xs -> let step s x = (s + x, s * x) in (mapAccumL step 1 xs, mapAccumR step 1 (ints xs)))

generating :: Int -> String
generating = check $ \n ->
  ( replicate n 'a', take n (iterate (* 2) n ++ []), take n (iterate' succ n), take n (cycle "ab") ++ take n (repeat 'c')
  , unfoldr (\k -> if k > n then Nothing else Just (k, k + 2)) 0 )

slicing :: Int -> String
slicing = check (\n xs -> (take n xs, drop n xs, splitAt n (ints xs)))

spans :: Int -> String
spans = check (\xs -> (takeWhile odd xs, dropWhile odd xs, dropWhileEnd odd xs, span odd xs, break odd (ints xs)))

sublists :: Int -> String
sublists = check (\xs -> (group xs, groupBy (<) xs, inits xs, tails (xs :: [Bool])))

affixes :: Int -> String
affixes = check $ \n xs ys ->
  let part = take (mod n 3) (xs :: [Bool])
   in (isPrefixOf part ys, isSuffixOf part ys, isInfixOf part ys, isSubsequenceOf part ys, stripPrefix part ys)

searching :: Int -> String
searching = check (\x xs -> ((elem x xs, notElem x xs), lookup x (zip xs "abcdef"), find (> x) (ints xs)))

positions :: Int -> String
positions = check (\x xs -> (elemIndex x xs, elemIndices x xs, findIndex (> x) xs, findIndices (> x) (ints xs)))

zips :: Int -> String
zips = check (\xs ys zs -> (zip xs ys, zip3 xs ys zs, zipWith (-) xs zs, zipWith3 (\x y z -> (x - z, y :: Char)) xs ys (ints zs)))

longZips :: Int -> String
longZips = check $ \xs ys -> show
  ( unzip4 (zip4 xs ys xs ys), zip5 xs ys xs ys (ints xs), zipWith4 (,,,) xs xs ys (ints ys), zipWith5 (,,,,) xs xs xs xs ys )

unzips :: Int -> String
unzips = check (\xs ys -> (unzip (xs :: [(Int, Char)]), unzip3 (ys :: [(Int, Bool, Char)])))

strings :: Int -> String
strings = check (\s ss -> (words s, lines s, unwords ss, unlines ss, intercalate s ss))

rearranging :: Int -> String
rearranging = check (\xs xss -> (intersperse 0 xs, transpose (map ints xss), subsequences (take 4 xs), permutations (take 4 (ints xs))))

asSets :: Int -> String
asSets = check (\xs ys -> (nub xs, delete 1 xs, xs \\ ys, union xs ys, intersect xs (ints ys)))

asSetsBy :: Int -> String
asSetsBy = check (\xs ys -> (nubBy (<) xs, deleteBy (<) 1 xs, deleteFirstsBy (<) xs ys, unionBy (<) xs ys, intersectBy (<) xs (ints ys)))

sorting :: Int -> String
sorting = check (\xs ys -> (sort (xs ++ ys), sortOn (`mod` 3) xs, insert 3 xs, insertBy (flip compare) 3 (ints xs)))

sortingByNoOrder :: Int -> String
sortingByNoOrder = check (\xs ys -> sortBy (\x y -> compare (mod (x - y) 3) 1) (xs ++ ints ys ++ xs))

generic :: Int -> String
generic = check $ \n xs ->
  (genericLength xs :: Integer, genericTake n xs, genericDrop (n :: Integer) xs, genericSplitAt n (ints xs), take 3 (genericReplicate n 'a'))

genericIndexing :: Int -> String
genericIndexing = check (\n xs -> genericIndex (ints xs) (toInteger (n :: Int)))

optionals :: Int -> String
optionals = check $ \m ms ->
  ((isJust m, isNothing m, fromMaybe 0 m, maybe 0 succ m), maybeToList m, listToMaybe ms, catMaybes ms, mapMaybe (fmap succ) (m : ms :: [Maybe Int]))

demanding :: Int -> String
demanding = check (\m -> fromJust m :: Int)

extensions :: Int -> String
extensions = check $ \xs ->
  (Exts.sortWith even xs, Exts.groupWith even xs, Exts.build (\c n -> foldr c n xs), nubOrd xs, nubOrdOn even (ints xs))

common :: Int -> String
common = check (\xs -> Exts.the (take 2 xs) :: Bool)

splitting :: Int -> String
splitting = check (\n s t -> let part = take (mod n 3) s in (splitOn part t, endBy part t, splitOneOf part t, splitWhen id t))

pieces :: Int -> String
pieces = check (\n s -> (wordsBy id s, linesBy id s, chunksOf (1 + abs n) s, divvy (1 + mod n 3) (1 + mod n 2) s))

endless :: Int -> String
endless = check $ \n -> map (take n)
  [ nub naturals, naturals \\ [1], union naturals [1], intersperse 0 naturals, scanl (+) 0 naturals, scanl1 (+) naturals
  , fst (partition even naturals), fst (span (>= 0) naturals), fst (splitAt maxBound naturals), fst (unzip (zip naturals naturals))
  , snd (mapAccumL (\s x -> (s + x, s)) 0 naturals), dropWhileEnd even naturals, findIndices odd naturals, nubOrd naturals
  , concat (inits naturals), map head (tails naturals), concat (group naturals), concat (subsequences naturals)
  , map head (permutations naturals), concat (transpose [naturals, naturals]), head (transpose (map (: []) naturals))
  , scanr const 0 naturals, foldr (:) [] naturals, insert 3 naturals, head (splitOn [-1] naturals), concat (chunksOf 2 naturals) ]

endlessStrings :: Int -> String
endlessStrings = check (\n -> take n <$> [head (lines (repeat 'a')), unwords (words (cycle "a ")), unlines (repeat "a")])

stopsInTime :: Int -> String
stopsInTime _ = show
  ( [take 2 (spoilt "ab"), take 0 undefined, take 1 (intersperse ',' (spoilt "a")), head (inits undefined), take 1 (unwords (spoilt ["a"]))]
  , [isPrefixOf "" undefined, isInfixOf "a" (spoilt "ba"), elem 'a' (spoilt "a"), null (spoilt "a"), or (spoilt [True])]
  , [length (zip "" undefined), length (map undefined "ab"), length (sort [undefined :: Int]), length (take 1 (tails undefined))]
  , [foldl (\_ x -> x) undefined "a", head (scanl undefined 'a' undefined), maximumBy (\_ _ -> GT) ['a', undefined]] )

goesTooFar :: Int -> String
goesTooFar seed = pick
  [ show (length (zip undefined "")), foldl' (\_ x -> x) undefined ["a"], seq (splitAt 1 undefined) "", seq (span even (ints undefined)) ""
  , show (length (take 1 (scanl' const undefined ""))), show (length (take 1 (iterate' undefined 'a'))), seq (unzip [undefined]) ""
  , show (length (sortOn (const (undefined :: Int)) "a")), seq (partition undefined "a") "" ] seed
