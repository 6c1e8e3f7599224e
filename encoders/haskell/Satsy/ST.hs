-- Local mutation, as a table of cells that is passed from step to step.
module Satsy.ST where

import Control.Monad (ap, liftM)
import Data.Map.Lazy (Map, empty, insert, size, (!))
import Prelude
import Satsy.Prim (primCoerce)

-- A cell's real type is that of its reference.
type Cells = Map Int ()

data Step a = Step a !Cells

newtype ST s a = ST (Cells -> Step a)

newtype STRef s a = STRef Int deriving (Eq)

instance Functor (ST s) where
  fmap = liftM

instance Applicative (ST s) where
  pure x = ST (Step x)
  (<*>) = ap
  (*>) = (>>)

instance Monad (ST s) where
  ST first >>= next = ST $ \cells -> case first cells of
    Step x later -> case next x of ST second -> second later

instance MonadFail (ST s) where
  fail = error

-- The code is taken to compile, so no reference escapes, and the type need not forbid it.
runST :: ST s a -> a
runST (ST steps) = case steps empty of Step x _ -> x

newSTRef :: a -> ST s (STRef s a)
newSTRef x = ST (\cells -> let place = size cells in place `seq` Step (STRef place) (store place x cells))

readSTRef :: STRef s a -> ST s a
readSTRef (STRef place) = ST (\cells -> Step (primCoerce (cells ! place)) cells)

writeSTRef :: STRef s a -> a -> ST s ()
writeSTRef (STRef place) x = ST (Step () . store place x)

store :: Int -> a -> Cells -> Cells
store place x = insert place (primCoerce x)

modifySTRef, modifySTRef' :: STRef s a -> (a -> a) -> ST s ()
modifySTRef ref f = readSTRef ref >>= writeSTRef ref . f
modifySTRef' ref f = readSTRef ref >>= \x -> writeSTRef ref $! f x
