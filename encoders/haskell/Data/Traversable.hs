{-# LANGUAGE NoImplicitPrelude #-}

-- Structures that can be rebuilt with an effect at each item.
module Data.Traversable
  (Traversable (..), for, forM, mapAccumL, mapAccumR, fmapDefault, foldMapDefault) where

import Data.Foldable
import Data.Function
import Data.Tuple
import Satsy.Base

class (Functor t, Foldable t) => Traversable t where
  traverse :: Applicative f => (a -> f b) -> t a -> f (t b)
  traverse f items = sequenceA (fmap f items)

  sequenceA :: Applicative f => t (f a) -> f (t a)
  sequenceA = traverse id

  mapM :: Monad m => (a -> m b) -> t a -> m (t b)
  mapM = traverse

  sequence :: Monad m => t (m a) -> m (t a)
  sequence = sequenceA

instance Traversable [] where
  traverse f = foldrList (liftA2 (:) . f) (pure [])

instance Traversable Maybe where
  traverse f = maybe (pure Nothing) (fmap Just . f)

instance Traversable NonEmpty where
  traverse f ~(x :| xs) = liftA2 (:|) (f x) (traverse f xs)

instance Traversable ((,) a) where
  traverse f (x, y) = (,) x <$> f y

for :: (Traversable t, Applicative f) => t a -> (a -> f b) -> f (t b)
for items f = traverse f items

forM :: (Traversable t, Monad m) => t a -> (a -> m b) -> m (t b)
forM items f = mapM f items

-- Threads a state from left to right.
newtype Forward s a = Forward (s -> (s, a))

instance Functor (Forward s) where
  fmap f (Forward run) = Forward (\s -> let (next, x) = run s in (next, f x))

instance Applicative (Forward s) where
  pure x = Forward (`pair` x)
  Forward left <*> Forward right = Forward $ \s ->
    let (middle, f) = left s
        (end, x) = right middle
     in (end, f x)

-- Runs the effects of another applicative from right to left.
newtype Backward f a = Backward (f a)

instance Functor f => Functor (Backward f) where
  fmap f (Backward x) = Backward (fmap f x)

instance Applicative f => Applicative (Backward f) where
  pure = Backward . pure
  Backward f <*> Backward x = Backward (liftA2 (&) x f)

pair :: a -> b -> (a, b)
pair = (,)

mapAccumL :: Traversable t => (s -> a -> (s, b)) -> s -> t a -> (s, t b)
mapAccumL f start items = case traverse (Forward . flip f) items of
  Forward run -> run start

mapAccumR :: Traversable t => (s -> a -> (s, b)) -> s -> t a -> (s, t b)
mapAccumR f start items = case traverse (Backward . Forward . flip f) items of
  Backward (Forward run) -> run start

fmapDefault :: Traversable t => (a -> b) -> t a -> t b
fmapDefault f = snd . mapAccumL (\s x -> (s, f x)) ()

foldMapDefault :: (Traversable t, Monoid m) => (a -> m) -> t a -> m
foldMapDefault f = fst . traverse (\x -> (f x, ()))
