-- The functor that adds nothing.
module Data.Functor.Identity (Identity (..)) where

import Prelude
import Satsy.Show (showApplied)

newtype Identity a = Identity {runIdentity :: a} deriving (Eq, Ord)

instance Show a => Show (Identity a) where
  showsPrec precedence (Identity x) = showApplied "Identity" precedence x

instance Functor Identity where
  fmap f (Identity x) = Identity (f x)

instance Applicative Identity where
  pure = Identity
  Identity f <*> Identity x = Identity (f x)

instance Monad Identity where
  Identity x >>= f = f x

instance Foldable Identity where
  foldr f end (Identity x) = f x end

instance Traversable Identity where
  traverse f (Identity x) = Identity <$> f x
