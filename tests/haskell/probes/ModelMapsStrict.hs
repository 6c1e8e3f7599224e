-- | Strict maps.
module ModelMapsStrict where

import Data.List (sort)
import qualified Data.Map.Strict as M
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

forces :: Int -> String
forces seed = show (M.size (pick changes seed (table [(1, 1), (2, 2)])))
  where
    changes =
      [ M.insert 3 undefined, M.insertWith undefined 1 1, M.insertWith undefined 3 1, M.insertWith (\_ old -> old) 1 undefined, M.map undefined
      , M.adjust undefined 1, M.adjust undefined 3, M.alter (const (Just undefined)) 3, M.unionWith undefined (table [(1, 1)])
      , const (M.singleton 1 undefined), const (M.fromList [(1, undefined), (1, 1)]) ]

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
