-- Combinators on monads.
module Control.Monad
  ( Functor (..), Monad (..), MonadFail (..), MonadPlus (..), mapM, mapM_, forM, forM_, sequence
  , sequence_, (=<<), (>=>), (<=<), forever, void, join, msum, mfilter, filterM, mapAndUnzipM
  , zipWithM, zipWithM_, foldM, foldM_, replicateM, replicateM_, guard, when, unless, liftM, liftM2
  , liftM3, ap, (<$!>)
  ) where

import Data.Foldable (foldlM, forM_, msum, sequenceA_)
import Data.Functor (void)
import Data.Traversable (forM)
import Prelude
import Satsy.Base (Alternative (empty), MonadPlus (mplus, mzero), liftA2)

infixl 4 <$!>
infixr 1 >=>, <=<

(>=>) :: Monad m => (a -> m b) -> (b -> m c) -> a -> m c
(f >=> g) x = f x >>= g

(<=<) :: Monad m => (b -> m c) -> (a -> m b) -> a -> m c
g <=< f = f >=> g

forever :: Applicative f => f a -> f b
forever step = let loop = step *> loop in loop

join :: Monad m => m (m a) -> m a
join nested = nested >>= id

mfilter :: MonadPlus m => (a -> Bool) -> m a -> m a
mfilter holds source = source >>= keep
  where
    keep x
      | holds x = return x
      | otherwise = mzero

filterM :: Applicative m => (a -> m Bool) -> [a] -> m [a]
filterM holds = foldr (\x -> liftA2 (keep x) (holds x)) (pure [])
  where
    keep x True rest = x : rest
    keep _ False rest = rest

mapAndUnzipM :: Applicative m => (a -> m (b, c)) -> [a] -> m ([b], [c])
mapAndUnzipM f items = unzip <$> traverse f items

zipWithM :: Applicative m => (a -> b -> m c) -> [a] -> [b] -> m [c]
zipWithM f xs ys = sequenceA (zipWith f xs ys)

zipWithM_ :: Applicative m => (a -> b -> m c) -> [a] -> [b] -> m ()
zipWithM_ f xs ys = sequenceA_ (zipWith f xs ys)

foldM :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m b
foldM = foldlM

foldM_ :: (Foldable t, Monad m) => (b -> a -> m b) -> b -> t a -> m ()
foldM_ f start items = foldlM f start items >> return ()

replicateM :: Applicative m => Int -> m a -> m [a]
replicateM count step = sequenceA (replicate count step)

replicateM_ :: Applicative m => Int -> m a -> m ()
replicateM_ count step = sequenceA_ (replicate count step)

guard :: Alternative f => Bool -> f ()
guard True = pure ()
guard False = empty

when, unless :: Applicative f => Bool -> f () -> f ()
when True step = step
when False _ = pure ()
unless = when . not

-- These use only the monad's own methods, since its Functor and Applicative often use them.
liftM :: Monad m => (a -> b) -> m a -> m b
liftM f source = source >>= return . f

liftM2 :: Monad m => (a -> b -> c) -> m a -> m b -> m c
liftM2 f xs ys = xs >>= \x -> liftM (f x) ys

liftM3 :: Monad m => (a -> b -> c -> d) -> m a -> m b -> m c -> m d
liftM3 f xs ys zs = xs >>= \x -> liftM2 (f x) ys zs

ap :: Monad m => m (a -> b) -> m a -> m b
ap = liftM2 id

(<$!>) :: Monad m => (a -> b) -> m a -> m b
f <$!> source = source >>= \x -> return $! f x
