-- | Lazy maps.
module ModelMaps where

import Data.List (sort)
import qualified Data.Map as M
import Dice

table :: [(Int, Int)] -> M.Map Int Int
table = M.fromList

positive :: Int -> Maybe Int
positive x = if x > 0 then Just (x - 1) else Nothing

changing :: Int -> String
changing = check $ \k ps ->
  map ($ table ps)
    [ M.insert k 0, M.insertWith (-) k 1, M.alter (maybe (Just 0) positive) k, M.adjust negate k, M.update positive k, M.delete k
    , M.map succ, M.mapWithKey (-), M.mapMaybe positive, M.filter even, M.filterWithKey (<), M.mapKeys (`div` 3) ]

building :: Int -> String
building = check (\ps -> [M.empty, M.singleton 1 2, table ps, M.fromListWith (-) (ps ++ ps)])

combining :: Int -> String
combining = check $ \ps qs ->
  map (\f -> f (table ps) (table qs))
    [M.union, (<>), M.unionWith (-), M.difference, (M.\\), M.intersection, M.intersectionWith (-), \a b -> M.unions [b, a], \a b -> M.unionsWith (-) [a, b, a]]

finding :: Int -> String
finding = check $ \k ps ->
  let m = table ps
   in ( [M.lookup k m, m M.!? k], M.findWithDefault 0 k m, [M.member k m, M.notMember k m, M.null m], M.size m
      , [M.lookupLT k m, M.lookupLE k m, M.lookupGT k m, M.lookupGE k m, M.lookupMin m, M.lookupMax m] )

demanding :: Int -> String
demanding = check (\k ps -> table ps M.! k)

extremes :: Int -> String
extremes = check (\ps -> let m = table ps in ([M.findMin m, M.findMax m], [M.minViewWithKey m, M.maxViewWithKey m]))

listing :: Int -> String
listing = check $ \ps ->
  let m = table ps
   in ( [M.keys m, M.elems m], map ($ m) [M.toList, M.assocs, M.toAscList, M.toDescList], show (Just (M.keysSet m))
      , [M.foldr (-) 0 m, M.foldl (-) 0 m, M.foldl' (-) 0 m], [f (\a b c -> a - b * c) 1 m | f <- [M.foldrWithKey, M.foldlWithKey, M.foldlWithKey']] )

parting :: Int -> String
parting = check (\k ps -> [M.partition even (table ps), M.split k (table ps)])

instances :: Int -> String
instances = check $ \ps qs ->
  let (m, n) = (table ps, table qs)
   in ((m == n, compare m n), [fmap succ m, mempty], (sum m, length m, foldr (:) [] m), traverse (\x -> (show x, x)) m)

staysLazy :: Int -> String
staysLazy = check (\k ps -> map (\f -> M.size (f (table ps))) [M.insert k undefined, M.map undefined, M.adjust undefined k, M.unionWith undefined (table ps)])

changingWithKeys :: Int -> String
changingWithKeys = check $ \k ps ->
  let f a b c = a - b * c
   in ( map ($ table ps) [M.insertWithKey f k 1, M.adjustWithKey (-) k, M.updateWithKey (const . positive) k, M.mapMaybeWithKey (const . positive), M.mapKeysWith (-) (`div` 3)]
      , M.insertLookupWithKey f k 2 (table ps), [M.fromListWithKey f (ps ++ ps), M.fromSet negate (M.keysSet (table ps))] )

combiningWithKeys :: Int -> String
combiningWithKeys = check $ \ps qs ->
  let f a b c = a - b * c
   in map (\g -> g (table ps) (table qs)) [M.unionWithKey f, M.intersectionWithKey f, M.differenceWith (\a b -> positive (a - b))]

fromOrdered :: Int -> String
fromOrdered = check (\ps -> [M.fromAscList (sort ps), M.fromAscListWith (-) (sort (ps ++ ps)), M.fromDistinctAscList (M.toList (table ps))])

fromUnorderedOrUnsupported :: Int -> String
fromUnorderedOrUnsupported = check (\ps -> [M.fromAscList (ps :: [(Int, Int)])])

relations :: Int -> String
relations = check $ \ps qs ->
  let (m, n) = (table (take 1 ps), table (ps ++ qs))
   in [M.disjoint m (table qs), M.isSubmapOf m n, M.isProperSubmapOf m n, M.isSubmapOfBy (<=) m n]

restricting :: Int -> String
restricting = check $ \k ps qs ->
  map ($ table ps)
    [ (`M.restrictKeys` M.keysSet (table qs)), (`M.withoutKeys` M.keysSet (table qs)), M.takeWhileAntitone (< k), M.dropWhileAntitone (< k)
    , M.take k, M.drop k, M.deleteMin, M.deleteMax, M.mapKeysMonotonic succ
    , M.mergeWithKey (\_ a b -> positive (a - b)) (M.map negate) (M.filter odd) (table qs) ]

threading :: Int -> String
threading = check $ \k ps ->
  let m = table ps
   in ( [M.mapAccum (\s x -> (s + x, s)) 0 m, M.mapAccumWithKey (\s key x -> (s + key, s - x)) 0 m], M.traverseWithKey (\key x -> ([key], x)) m
      , (M.foldr' (-) 0 m, M.foldrWithKey' (\a b c -> a - b * c) 1 m, M.foldMapWithKey (\a b -> [a, b]) m), M.splitLookup k m
      , [M.partitionWithKey (<) m, M.splitAt k m, M.mapEither (\x -> if even x then Left x else Right x) m] )

views :: Int -> String
views = check (\ps -> let m = table ps in ([M.minView m, M.maxView m], [M.deleteFindMin m, M.deleteFindMax m], (maximum m, minimum m), (sum (fmap ((/ 7) . fromIntegral) m) :: Double, maximum (fmap (\x -> (x > 0, show x)) m))))

positions :: Int -> String
positions = check (\k ps -> let m = table ((k, 0) : ps) in (M.lookupIndex 1 m, M.findIndex k m, M.elemAt (mod k 3) m, [M.deleteAt (mod k 3) m]))

large :: Int -> String
large seed = show (M.size rest, sum rest, M.elemAt 20 rest)
  where
    whole = table [(between 0 300 (seed * 200 + n), n) | n <- [1 .. 150]]
    rest = foldr M.delete (M.union (M.filter even whole) (table (zip [400 .. 440] [1 ..]))) [0, 3 .. 300]
