-- Combinators on applicative functors.
module Control.Applicative
  ( Applicative (..), Alternative (..), Const (..), ZipList (..), (<$>), (<$), (<**>), liftA, liftA3
  , optional
  ) where

import Prelude
import Satsy.Base (Alternative (empty, many, some, (<|>)), Applicative (liftA2))
import Satsy.Show (showApplied)

infixl 4 <**>

(<**>) :: Applicative f => f a -> f (a -> b) -> f b
(<**>) = liftA2 (\x f -> f x)

liftA :: Applicative f => (a -> b) -> f a -> f b
liftA f x = pure f <*> x

liftA3 :: Applicative f => (a -> b -> c -> d) -> f a -> f b -> f c -> f d
liftA3 f x y z = liftA2 f x y <*> z

optional :: Alternative f => f a -> f (Maybe a)
optional x = Just <$> x <|> pure Nothing

newtype ZipList a = ZipList {getZipList :: [a]} deriving (Eq, Ord, Show)

instance Functor ZipList where
  fmap f (ZipList xs) = ZipList (map f xs)

instance Applicative ZipList where
  pure = ZipList . repeat
  liftA2 f (ZipList xs) (ZipList ys) = ZipList (zipWith f xs ys)

instance Foldable ZipList where
  foldr f end = foldr f end . getZipList
  maximum = maximum . getZipList
  minimum = minimum . getZipList

newtype Const a b = Const {getConst :: a} deriving (Eq, Ord)

instance Show a => Show (Const a b) where
  showsPrec precedence (Const x) = showApplied "Const" precedence x

instance Functor (Const a) where
  fmap _ (Const x) = Const x

instance Monoid a => Applicative (Const a) where
  pure _ = Const mempty
  Const x <*> Const y = Const (x <> y)
