-- Mutable arrays, as a variable that holds what has been written over the first items.
module Satsy.MutableArray where

import Data.Array.IArray
import Data.Map.Lazy (Map)
import qualified Data.Map.Lazy as Map
import Prelude
import Satsy.Array (Storage, UArray)
import Satsy.Prim (refuse)
import Satsy.ST

-- The function gives the first item at each position.
data STArray s i e = STArray !(i, i) (Int -> e) !(STRef s (Map Int e))

newtype STUArray s i e = STUArray (STArray s i e)

class Mutable a where
  inner :: a s i e -> STArray s i e
  outer :: STArray s i e -> a s i e

  -- Evaluates an item first, if this kind of array does.
  storing :: a s i e -> e -> b -> b

instance Mutable STArray where
  inner = id
  outer = id
  storing _ _ = id

instance Mutable STUArray where
  inner (STUArray items) = items
  outer = STUArray
  storing _ = seq

allocate :: Mutable a => (i, i) -> (Int -> e) -> [e] -> ST s (a s i e)
allocate limits initial items = do
  made <- outer . STArray limits initial <$> newSTRef Map.empty
  foldr (storing made) (pure made) items

newArray :: (Mutable a, Ix i) => (i, i) -> e -> ST s (a s i e)
newArray limits x = allocate limits (const x) [x | rangeSize limits > 0]

newListArray :: (Mutable a, Ix i) => (i, i) -> [e] -> ST s (a s i e)
newListArray limits items = allocate limits (byPosition (listArray (0, count - 1) filled)) given
  where
    count = rangeSize limits
    given = take count items
    filled = given ++ repeat (refuse "a mutable array with items left out")
    byPosition :: Array Int e -> Int -> e
    byPosition = (!)

getBounds :: Mutable a => a s i e -> ST s (i, i)
getBounds items = case inner items of STArray limits _ _ -> pure limits

readArray :: (Mutable a, Ix i) => a s i e -> i -> ST s e
readArray items at = case inner items of
  STArray limits initial changes -> do
    written <- readSTRef changes
    let position = index limits at
    position `seq` maybe (pure (initial position)) pure (Map.lookup position written)

writeArray :: (Mutable a, Ix i) => a s i e -> i -> e -> ST s ()
writeArray items at x = case inner items of
  STArray limits _ changes -> storing items x (modifySTRef' changes (Map.insert (index limits at) x))

getElems :: (Mutable a, Ix i) => a s i e -> ST s [e]
getElems items = case inner items of
  STArray limits initial changes -> do
    written <- readSTRef changes
    pure [Map.findWithDefault (initial position) position written | position <- [0 .. rangeSize limits - 1]]

getAssocs :: (Mutable a, Ix i) => a s i e -> ST s [(i, e)]
getAssocs items = zip . range <$> getBounds items <*> getElems items

freeze :: (Mutable a, Storage b, Ix i) => a s i e -> ST s (b i e)
freeze items = listArray <$> getBounds items <*> getElems items

thaw :: (Storage b, Mutable a, Ix i) => b i e -> ST s (a s i e)
thaw items = newListArray (bounds items) (elems items)

runSTArray :: Ix i => ST s (STArray s i e) -> Array i e
runSTArray steps = runST (steps >>= freeze)

runSTUArray :: Ix i => ST s (STUArray s i e) -> UArray i e
runSTUArray steps = runST (steps >>= freeze)
