-- | Lazy maps from Int keys.
module ModelIntMaps where

import qualified Data.IntMap as M
import Dice

table :: [(Int, Int)] -> M.IntMap Int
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
