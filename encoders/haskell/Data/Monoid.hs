-- Wrappers that choose how values combine.
module Data.Monoid
  ( Monoid (..), (<>), All (..), Any (..), Dual (..), Endo (..), First (..), Last (..), Product (..)
  , Sum (..)
  ) where

import Prelude
import Satsy.Base (Semigroup (stimes), stimesMonoid, (<|>))

newtype Sum a = Sum {getSum :: a} deriving (Eq, Ord, Show)

instance Num a => Semigroup (Sum a) where
  (<>) = (+)
  stimes count x = fromIntegral count * x

instance Num a => Monoid (Sum a) where
  mempty = 0

instance Functor Sum where
  fmap f (Sum x) = Sum (f x)

instance Num a => Num (Sum a) where
  Sum x + Sum y = Sum (x + y)
  Sum x - Sum y = Sum (x - y)
  Sum x * Sum y = Sum (x * y)
  negate = fmap negate
  abs = fmap abs
  signum = fmap signum
  fromInteger = Sum . fromInteger

newtype Product a = Product {getProduct :: a} deriving (Eq, Ord, Show)

instance Num a => Semigroup (Product a) where
  (<>) = (*)
  stimes count x = x ^ count

instance Num a => Monoid (Product a) where
  mempty = 1

instance Functor Product where
  fmap f (Product x) = Product (f x)

instance Num a => Num (Product a) where
  Product x + Product y = Product (x + y)
  Product x - Product y = Product (x - y)
  Product x * Product y = Product (x * y)
  negate = fmap negate
  abs = fmap abs
  signum = fmap signum
  fromInteger = Product . fromInteger

newtype All = All {getAll :: Bool} deriving (Eq, Ord, Show)

instance Semigroup All where
  All x <> All y = All (x && y)
  stimes = stimesMonoid

instance Monoid All where
  mempty = All True

newtype Any = Any {getAny :: Bool} deriving (Eq, Ord, Show)

instance Semigroup Any where
  Any x <> Any y = Any (x || y)
  stimes = stimesMonoid

instance Monoid Any where
  mempty = Any False

newtype First a = First {getFirst :: Maybe a} deriving (Eq, Ord, Show)

instance Semigroup (First a) where
  First x <> First y = First (x <|> y)
  stimes = stimesMonoid

instance Monoid (First a) where
  mempty = First Nothing

newtype Last a = Last {getLast :: Maybe a} deriving (Eq, Ord, Show)

instance Semigroup (Last a) where
  Last x <> Last y = Last (y <|> x)
  stimes = stimesMonoid

instance Monoid (Last a) where
  mempty = Last Nothing

newtype Dual a = Dual {getDual :: a} deriving (Eq, Ord, Show)

instance Semigroup a => Semigroup (Dual a) where
  Dual x <> Dual y = Dual (y <> x)
  stimes count (Dual x) = Dual (stimes count x)

instance Monoid a => Monoid (Dual a) where
  mempty = Dual mempty

newtype Endo a = Endo {appEndo :: a -> a}

instance Semigroup (Endo a) where
  Endo f <> Endo g = Endo (f . g)
  stimes = stimesMonoid

instance Monoid (Endo a) where
  mempty = Endo id
