-- | Local mutation, and the strict state monad.
module ModelState where

import Control.Monad.Identity
import Control.Monad.ST
import Control.Monad.State.Strict
import qualified Control.Monad.Trans.State as Lazy
import qualified Control.Monad.Trans.State.Strict as Strict
import Data.Array.ST
import Data.Array.Unboxed
import Data.Coerce
import Data.STRef
import Dice

newtype Metres = Metres Int deriving (Show)

filled :: [Int] -> ST s (STUArray s Int Int)
filled xs = newListArray (1, length xs) xs

variables :: Int -> String
variables = check $ \xs -> runST $ do
  (total, seen) <- (,) <$> newSTRef 0 <*> newSTRef ""
  forM_ (xs :: [Int]) $ \x -> modifySTRef' total (+ x) >> modifySTRef seen (show x ++)
  before <- readSTRef total
  writeSTRef total undefined
  writeSTRef total (before + runST (newSTRef 1 >>= readSTRef))
  (,,,) before (total == total) <$> readSTRef total <*> readSTRef seen

sieve :: Int -> String
sieve seed = show [n | (n, True) <- assocs primes]
  where
    primes = runSTUArray $ do
      marks <- newArray (2, 20 + seed) True
      forM_ [2 .. 6] $ \n -> readArray marks n >>= (`when` forM_ [2 * n, 3 * n .. 20 + seed] (\m -> writeArray marks m False))
      pure marks

copies :: Int -> String
copies = check $ \n xs -> runST $ do
  items <- filled (0 : xs)
  frozen <- freeze items
  writeArray items (mod n 3 + 1) n
  (,,,) (elems (frozen :: Array Int Int)) <$> getBounds items <*> getElems items <*> getAssocs items

thawed :: Int -> String
thawed = check $ \xs -> take 1 $ elems $ runSTArray $ do
  items <- thaw (listArray (0, length xs + 1) (0 : 0 : xs) :: Array Int Int)
  items <$ writeArray items 1 undefined

strictState :: Int -> String
strictState = check $ \x ->
  ( runState (modify succ >> gets (* 2) >>= put >> modify' pred >> get) x, evalState (state (\s -> (-s, s))) x
  , execStateT (lift [1, x] >>= put) (0 :: Int), runIdentity (evalStateT (pure 'a') ()) )

transformers :: Int -> String
transformers = check $ \x ->
  ( Lazy.runState (Lazy.modify succ >> Lazy.gets (* 2) >>= Lazy.put >> Lazy.modify' pred >> Lazy.get) (x :: Int)
  , Strict.runState (Strict.modify succ >> Strict.gets (* 2) >>= Strict.put >> Strict.modify' pred >> Strict.get) x )

strictness :: Int -> String
strictness seed = [pick [evalState (undefined >> pure 'a') (), Lazy.evalState (undefined >> pure 'b') ()] seed]

coercions :: Int -> String
coercions = check (\xs -> show (coerce (xs :: [Int]) :: [Metres]))
