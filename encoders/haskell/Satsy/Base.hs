{-# LANGUAGE NoImplicitPrelude #-}

-- The classes from Semigroup to MonadPlus, with the types and list functions that they mention.
module Satsy.Base where

import Data.Function
import Satsy.Classes
import Satsy.Num
import Satsy.Prim
import Satsy.Real

infixr 6 <>
infixr 5 ++, :|
infixl 4 <$, <$>, <*>, <*, *>
infixl 3 <|>
infixl 1 >>, >>=
infixr 1 =<<

data Maybe a = Nothing | Just a deriving (Eq, Ord)

data NonEmpty a = a :| [a] deriving (Eq, Ord)

maybe :: b -> (a -> b) -> Maybe a -> b
maybe fallback _ Nothing = fallback
maybe _ f (Just x) = f x

-- | Applies a function to each item.
map :: (a -> b) -> [a] -> [b]
map _ [] = []
map f (x : xs) = f x : map f xs

foldrList :: (a -> b -> b) -> b -> [a] -> b
foldrList _ end [] = end
foldrList f end (x : xs) = f x (foldrList f end xs)

-- | Appends one list to another.
(++) :: [a] -> [a] -> [a]
[] ++ ys = ys
(x : xs) ++ ys = x : (xs ++ ys)

class Semigroup a where
  (<>) :: a -> a -> a

  sconcat :: NonEmpty a -> a
  sconcat (x :| []) = x
  sconcat (x :| y : ys) = x <> sconcat (y :| ys)

  stimes :: Integral b => b -> a -> a
  stimes count x
    | count <= 0 = unworded
    | otherwise = bySquaring (<>) x count

class Semigroup a => Monoid a where
  mempty :: a

  mappend :: a -> a -> a
  mappend = (<>)

  mconcat :: [a] -> a
  mconcat = foldrList mappend mempty

stimesMonoid :: (Integral b, Monoid a) => b -> a -> a
stimesMonoid count x = case compare count 0 of
  LT -> unworded
  EQ -> mempty
  GT -> bySquaring mappend x count

instance Semigroup [a] where
  (<>) = (++)
  stimes = stimesMonoid

instance Monoid [a] where
  mempty = []

instance Semigroup Text where
  (<>) = textAppend
  stimes = stimesMonoid

instance Monoid Text where
  mempty = packText ""

instance Semigroup (NonEmpty a) where
  ~(x :| xs) <> ~(y :| ys) = x :| (xs ++ y : ys)

instance Semigroup () where
  _ <> _ = ()
  stimes _ _ = ()

instance Monoid () where
  mempty = ()

instance Semigroup Ordering where
  EQ <> next = next
  decided <> _ = decided
  stimes = stimesMonoid

instance Monoid Ordering where
  mempty = EQ

instance Semigroup a => Semigroup (Maybe a) where
  Nothing <> y = y
  x <> Nothing = x
  Just x <> Just y = Just (x <> y)
  stimes _ Nothing = Nothing
  stimes count x = stimesMonoid count x

instance Semigroup a => Monoid (Maybe a) where
  mempty = Nothing

instance Semigroup b => Semigroup (a -> b) where
  (f <> g) x = f x <> g x
  stimes count f = stimes count . f

instance Monoid b => Monoid (a -> b) where
  mempty _ = mempty

instance (Semigroup a, Semigroup b) => Semigroup (a, b) where
  (a, b) <> (x, y) = (a <> x, b <> y)
  stimes count (a, b) = (stimes count a, stimes count b)

instance (Monoid a, Monoid b) => Monoid (a, b) where
  mempty = (mempty, mempty)

instance (Semigroup a, Semigroup b, Semigroup c) => Semigroup (a, b, c) where
  (a, b, c) <> (x, y, z) = (a <> x, b <> y, c <> z)
  stimes count (a, b, c) = (stimes count a, stimes count b, stimes count c)

instance (Monoid a, Monoid b, Monoid c) => Monoid (a, b, c) where
  mempty = (mempty, mempty, mempty)

class Functor f where
  fmap :: (a -> b) -> f a -> f b

  (<$) :: a -> f b -> f a
  (<$) x = fmap (const x)

class Functor f => Applicative f where
  pure :: a -> f a

  (<*>) :: f (a -> b) -> f a -> f b
  (<*>) = liftA2 id

  liftA2 :: (a -> b -> c) -> f a -> f b -> f c
  liftA2 f x y = fmap f x <*> y

  (*>) :: f a -> f b -> f b
  x *> y = (id <$ x) <*> y

  (<*) :: f a -> f b -> f a
  (<*) = liftA2 const

class Applicative m => Monad m where
  (>>=) :: m a -> (a -> m b) -> m b

  (>>) :: m a -> m b -> m b
  x >> y = x >>= const y

  return :: a -> m a
  return = pure

class Monad m => MonadFail m where
  fail :: String -> m a

class Applicative f => Alternative f where
  empty :: f a
  (<|>) :: f a -> f a -> f a

  some, many :: f a -> f [a]
  some x = let atLeastOne = liftA2 (:) x (atLeastOne <|> pure []) in atLeastOne
  many x = let anyNumber = liftA2 (:) x anyNumber <|> pure [] in anyNumber

class (Alternative m, Monad m) => MonadPlus m where
  mzero :: m a
  mzero = empty

  mplus :: m a -> m a -> m a
  mplus = (<|>)

(<$>) :: Functor f => (a -> b) -> f a -> f b
(<$>) = fmap

(=<<) :: Monad m => (a -> m b) -> m a -> m b
f =<< x = x >>= f

instance Functor [] where
  fmap = map

instance Applicative [] where
  pure x = [x]
  fs <*> xs = fs >>= (`map` xs)

instance Monad [] where
  xs >>= f = foldrList ((++) . f) [] xs

instance MonadFail [] where
  fail _ = []

instance Alternative [] where
  empty = []
  (<|>) = (++)

instance MonadPlus []

instance Functor Maybe where
  fmap _ Nothing = Nothing
  fmap f (Just x) = Just (f x)

instance Applicative Maybe where
  pure = Just
  Nothing <*> _ = Nothing
  Just f <*> x = fmap f x

instance Monad Maybe where
  Nothing >>= _ = Nothing
  Just x >>= f = f x

instance MonadFail Maybe where
  fail _ = Nothing

instance Alternative Maybe where
  empty = Nothing
  Nothing <|> y = y
  x <|> _ = x

instance MonadPlus Maybe

instance Functor NonEmpty where
  fmap f ~(x :| xs) = f x :| map f xs

instance Applicative NonEmpty where
  pure x = x :| []
  fs <*> xs = fs >>= (<$> xs)

instance Monad NonEmpty where
  ~(x :| xs) >>= f = y :| (ys ++ (xs >>= items . f))
    where
      y :| ys = f x
      items ~(z :| zs) = z : zs

instance Functor ((->) r) where
  fmap = (.)

instance Applicative ((->) r) where
  pure = const
  (f <*> g) x = f x (g x)

instance Monad ((->) r) where
  (g >>= f) x = f (g x) x

instance Functor ((,) a) where
  fmap f (a, b) = (a, f b)

instance Monoid a => Applicative ((,) a) where
  pure x = (mempty, x)
  (a, f) <*> (b, x) = (a <> b, f x)

instance Monoid a => Monad ((,) a) where
  (a, x) >>= f = case f x of (b, y) -> (a <> b, y)
